#pragma once

#include "net/open_socket.hpp"
#include "support/catch.hpp"
#include "support/raw_socket.hpp"
#include "support/relay_words.hpp"

namespace seabattle::testing {

inline net::SocketPtr dial(net::Url server, const std::string& room, std::string first_message) {
    server.path += "rooms/" + room;
    net::SocketPtr socket = net::open_socket(server);
    socket->send(std::move(first_message));
    return socket;
}

/// Waits for a message, or for the cause of the end, which it gives in brackets.
inline std::string next_event(net::Socket& socket) {
    std::optional<net::SocketEvent> event;
    REQUIRE(eventually([&] {
        event = socket.poll();
        return event.has_value();
    }));
    if (const auto* closed = std::get_if<net::Closed>(&event.value())) {
        return Words{"(unreachable)", "(untrusted)", "(dropped)"}.at(
            static_cast<std::size_t>(closed->cause));
    }
    return std::get<net::Received>(event.value()).text;
}

/// Players 1 and 2, as host and guest.
inline std::pair<net::SocketPtr, net::SocketPtr> paired_sockets(const net::Url& server,
                                                                const std::string& room) {
    net::SocketPtr host = dial(server, room, entry("host", 1));
    REQUIRE(next_event(*host) == "waiting");
    net::SocketPtr guest = dial(server, room, entry("guest", 2));
    REQUIRE(next_event(*guest) == paired_with(1));
    REQUIRE(next_event(*host) == paired_with(2));
    return {std::move(host), std::move(guest)};
}

}  // namespace seabattle::testing
