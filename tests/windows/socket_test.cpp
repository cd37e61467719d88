#include <thread>

#include "net/open_socket.hpp"
#include "os/environment.hpp"
#include "support/catch.hpp"

// tests/windows/run starts the servers on Linux, and gives their addresses.
namespace seabattle::testing {
namespace {

net::SocketPtr dial(const char* variable, const char* path) {
    net::Url url = net::parse_url(os::environment_variable(variable).value());
    url.path = path;
    return net::open_socket(url);
}

/// The other socket is polled too, and what it receives is dropped.
net::SocketEvent next_event(net::Socket& socket, net::Socket* other = nullptr) {
    for (int tries = 0; tries < 30'000; ++tries) {
        if (std::optional<net::SocketEvent> event = socket.poll()) {
            return std::move(*event);
        }
        if (other != nullptr) {
            other->poll();
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
    throw std::runtime_error("the socket stays silent");
}

std::string next_text(net::Socket& socket, net::Socket* other = nullptr) {
    const net::SocketEvent event = next_event(socket, other);
    if (const auto* const closed = std::get_if<net::Closed>(&event)) {
        throw std::runtime_error(closed->detail);
    }
    return std::get<net::Received>(event).text;
}

net::Closed::Cause cause_of_end(net::Socket& socket) {
    return std::get<net::Closed>(next_event(socket)).cause;
}

}  // namespace

TEST_CASE("Two sockets talk through the relay in order, until it drops one") {
    const net::SocketPtr host = dial("SEABATTLE_RELAY", "/rooms/WINE");
    host->send("enter 1 host " + std::string(32, 'a') + " -");
    next_text(*host);
    const net::SocketPtr guest = dial("SEABATTLE_RELAY", "/rooms/WINE");
    const std::vector<std::string> lines{"Привіт", std::string(net::kMaxMessageBytes - 5, 'x'),
                                         "3"};
    guest->send("enter 1 guest " + std::string(32, 'b') + " -");
    for (const std::string& line : lines) {
        guest->send("say " + line);
    }
    for (std::vector<std::string> heard; heard != lines;) {
        if (const std::string text = next_text(*host, guest.get()); text.starts_with("said ")) {
            heard.push_back(text.substr(5));
        }
    }
    host->send("nonsense");
    CHECK(next_text(*host) == "refused garbled");
    CHECK(cause_of_end(*host) == net::Closed::Cause::dropped);
    host->send("ping");
    CHECK(!host->poll());
}

TEST_CASE("A socket tells a server that will not talk from one that cannot be trusted") {
    CHECK(cause_of_end(*dial("SEABATTLE_RELAY", "/nothing")) == net::Closed::Cause::unreachable);
    CHECK(cause_of_end(*dial("SEABATTLE_UNTRUSTED", "/rooms/A")) == net::Closed::Cause::untrusted);
}

}  // namespace seabattle::testing
