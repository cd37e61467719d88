#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "net/url.hpp"

namespace seabattle::net {

/// Neither end sends a longer message, and one that does is cut off.
inline constexpr std::size_t kMaxMessageBytes = 4096;

struct Received {
    std::string text;
};

/// The last event of a socket.
struct Closed {
    enum class Cause : std::uint8_t {
        unreachable,  ///< it never opened
        untrusted,    ///< the server's certificate did not verify
        dropped,
    };

    Cause cause = Cause::dropped;
    /// In English, for a log.
    std::string detail;
};

using SocketEvent = std::variant<Received, Closed>;

/// A WebSocket of text messages. Nothing in it waits for the network, not even its destructor.
class Socket {
public:
    Socket() = default;
    Socket(const Socket&) = delete;
    Socket(Socket&&) = delete;
    Socket& operator=(const Socket&) = delete;
    Socket& operator=(Socket&&) = delete;
    virtual ~Socket() = default;

    /// What is sent before the socket has opened goes out, in order, once it has.
    virtual void send(std::string text) = 0;
    virtual std::optional<SocketEvent> poll() = 0;
};

using SocketPtr = std::unique_ptr<Socket>;
using Dialler = std::function<SocketPtr(const Url&)>;

}  // namespace seabattle::net
