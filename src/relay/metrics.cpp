#include "relay/metrics.hpp"

#include <fmt/format.h>

#include <numeric>

namespace seabattle::relay {

std::string prometheus_text(const Metrics& metrics) {
    std::string text;
    const auto declare = [&](std::string_view name, std::string_view help) {
        text += fmt::format("# HELP seabattle_{0} {1}\n# TYPE seabattle_{0} {2}\n", name, help,
                            name.ends_with("_total") ? "counter" : "gauge");
    };
    const auto add = [&](std::string_view name, std::uint64_t value, std::string_view help) {
        declare(name, help);
        text += fmt::format("seabattle_{} {}\n", name, value);
    };
    add("connections", metrics.connections, "Open WebSockets.");
    add("rooms", metrics.rooms, "Rooms with a member.");
    add("games", metrics.games, "Pairs with both members present.");
    add("queued_bytes", metrics.queued_bytes, "What waits in the send queues.");
    add("connections_total", metrics.opened, "WebSockets opened.");
    add("relayed_messages_total", metrics.relayed, "Messages passed to a partner.");
    add("slow_readers_total", metrics.slow_readers, "Connections cut off for a full send queue.");
    add("shed_sockets_total", metrics.shed_sockets, "Sockets closed unread, being too many.");
    declare("refusals_total", "Refusals sent.");
    for (std::size_t index = 0; index < metrics.refusals.size(); ++index) {
        text += fmt::format("seabattle_refusals_total{{reason=\"{}\"}} {}\n",
                            kRefusalWords.words.at(index), metrics.refusals.at(index));
    }
    return text;
}

std::string log_line(const Metrics& metrics) {
    return fmt::format(
        "connections={} rooms={} games={} opened={} relayed={} refused={} slow={} shed={}",
        metrics.connections, metrics.rooms, metrics.games, metrics.opened, metrics.relayed,
        std::accumulate(metrics.refusals.begin(), metrics.refusals.end(), std::uint64_t{0}),
        metrics.slow_readers, metrics.shed_sockets);
}

}  // namespace seabattle::relay
