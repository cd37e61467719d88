#pragma once

#include <fmt/format.h>

#include <optional>
#include <string>
#include <vector>

#include "relay/rooms.hpp"

// The relay protocol for players who are numbers.
namespace seabattle::testing {

inline std::string ticket_of(int player) {
    return fmt::format("{:032x}", player);
}

inline std::string entry(std::string_view role, int player, std::optional<int> partner = {}) {
    return fmt::format("enter 1 {} {} {}", role, ticket_of(player),
                       partner ? relay::id_of(ticket_of(*partner)) : "-");
}

inline std::string paired_with(int player) {
    return "paired " + relay::id_of(ticket_of(player));
}

/// Each as its connection's number and its text, with a full stop if it is the last.
inline std::vector<std::string> lines_of(const relay::Deliveries& deliveries) {
    std::vector<std::string> lines;
    lines.reserve(deliveries.size());
    for (const auto& [to, text, last] : deliveries) {
        lines.push_back(fmt::format("{} {}{}", static_cast<int>(to), text, last ? "." : ""));
    }
    return lines;
}

}  // namespace seabattle::testing
