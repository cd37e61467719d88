#pragma once

#include <fmt/format.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <optional>
#include <string>
#include <system_error>

#include "net/url.hpp"
#include "support/program.hpp"

// Loopback clients that share no code with the server, can misbehave, and need no thread each.
namespace seabattle::testing {

/// A TCP socket on 127.0.0.1, whose calls wait for at most a minute.
class RawSocket {
public:
    /// Listens on a free port, and never accepts.
    RawSocket() {
        sockaddr_in address = loopback(net::Port{0});
        require(bind(descriptor_, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0 &&
                listen(descriptor_, 8) == 0);
    }
    explicit RawSocket(net::Port port) {
        const timeval patience{.tv_sec = 60};
        const int on = 1;
        sockaddr_in address = loopback(port);
        require(setsockopt(descriptor_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience) == 0 &&
                setsockopt(descriptor_, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience) == 0 &&
                setsockopt(descriptor_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on) == 0 &&
                connect(descriptor_, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0);
    }
    RawSocket(const RawSocket&) = delete;
    RawSocket(RawSocket&&) = delete;
    RawSocket& operator=(const RawSocket&) = delete;
    RawSocket& operator=(RawSocket&&) = delete;
    ~RawSocket() { close(descriptor_); }

    [[nodiscard]] int descriptor() const { return descriptor_; }
    [[nodiscard]] net::Port own_port() const {
        sockaddr_in address{};
        socklen_t size = sizeof address;
        getsockname(descriptor_, reinterpret_cast<sockaddr*>(&address), &size);
        return net::Port{ntohs(address.sin_port)};
    }

    /// If the other end has gone, the next read says so.
    void write(std::string_view bytes) const {
        send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    }

    /// Empty at the end.
    [[nodiscard]] std::string read_some() const {
        std::array<char, 4096> bytes{};
        const ssize_t count = recv(descriptor_, bytes.data(), bytes.size(), 0);
        if (count < 0 && errno != ECONNRESET) {
            throw std::system_error(errno, std::generic_category(), "reading a socket");
        }
        return {bytes.data(), count < 0 ? 0 : static_cast<std::size_t>(count)};
    }

    [[nodiscard]] std::string read_all() const {
        std::string all;
        for (std::string some = read_some(); !some.empty(); some = read_some()) {
            all += some;
        }
        return all;
    }

private:
    static sockaddr_in loopback(net::Port port) {
        return {.sin_family = AF_INET,
                .sin_port = htons(static_cast<std::uint16_t>(port)),
                .sin_addr = {htonl(INADDR_LOOPBACK)}};
    }

    void require(bool opened) const {
        if (!opened) {
            const int cause = errno;
            close(descriptor_);
            throw std::system_error(cause, std::generic_category(), "opening a socket");
        }
    }

    int descriptor_ = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
};

/// The whole response, with its head.
inline std::string http_request(net::Port port, std::string_view target,
                                std::string_view method = "GET", std::string_view fields = "") {
    const RawSocket socket{port};
    socket.write(fmt::format("{} {} HTTP/1.1\r\nHost: test\r\n{}\r\n", method, target, fields));
    return socket.read_all();
}

inline std::string body_of(const std::string& response) {
    return response.substr(response.find("\r\n\r\n") + 4);
}

class RawWebSocket : public RawSocket {
public:
    enum class Opcode : std::uint8_t { text = 1, binary = 2, close = 8 };

    RawWebSocket(net::Port port, std::string_view room, std::string_view forwarded_for = "")
        : RawSocket(port) {
        write(fmt::format(
            "GET /rooms/{} HTTP/1.1\r\nHost: test\r\nUpgrade: websocket\r\nConnection: upgrade\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n"
            "X-Forwarded-For: {}\r\n\r\n",
            room, forwarded_for));
        while (input_.find("\r\n\r\n") == std::string::npos && fill()) {
        }
        if (!input_.starts_with("HTTP/1.1 101")) {
            throw std::runtime_error("no WebSocket: " + input_);
        }
        input_ = body_of(input_);
    }

    /// Of under 64 KiB. Its mask is zero.
    void send(std::string_view text, Opcode opcode = Opcode::text) const {
        const bool small = text.size() < kLongFrame;
        std::string frame{static_cast<char>(0x80 | static_cast<int>(opcode)),
                          static_cast<char>(0x80U | (small ? text.size() : kLongFrame))};
        if (!small) {
            frame += {static_cast<char>(text.size() >> 8U), static_cast<char>(text.size())};
        }
        write(frame.append(4, '\0').append(text));
    }

    /// Waits for a message. A closing frame is "(close CODE)", and the connection's end "(end)".
    std::string receive() {
        for (;;) {
            if (std::optional<std::string> message = take_message()) {
                return std::move(*message);
            }
            if (!fill()) {
                return "(end)";
            }
        }
    }

    std::string ask(std::string_view text) {
        send(text);
        return receive();
    }

    /// Reads once; false at the end.
    bool fill() {
        const std::string some = read_some();
        input_ += some;
        return !some.empty();
    }

    /// From what has been read already.
    std::optional<std::string> take_message() {
        const std::size_t start = input_.size() >= 2 && byte(1) == kLongFrame ? 4 : 2;
        if (input_.size() < start) {
            return std::nullopt;
        }
        const std::size_t size = start == 2 ? byte(1) : two_bytes(2);
        if (input_.size() < start + size) {
            return std::nullopt;
        }
        const bool closing = static_cast<Opcode>(byte(0) % 16) == Opcode::close;
        std::string message =
            closing ? fmt::format("(close {})", two_bytes(start)) : input_.substr(start, size);
        input_.erase(0, start + size);
        return message;
    }

private:
    static constexpr std::size_t kLongFrame = 126;

    [[nodiscard]] std::size_t byte(std::size_t index) const {
        return static_cast<unsigned char>(input_.at(index));
    }
    [[nodiscard]] std::size_t two_bytes(std::size_t index) const {
        return byte(index) * 256 + byte(index + 1);
    }

    std::string input_;
};

/// seabattle-server on loopback, from the moment that it listens.
class ServerProgram : public Program {
public:
    explicit ServerProgram(const Words& flags = {}, net::Port port = net::Port{0})
        : Program(command(flags, port)) {
        if (!eventually([this] { return output().ends_with('\n') || !running(); }) || !running()) {
            throw std::runtime_error("the server did not start: " + errors());
        }
        url_ = net::parse_url(output().substr(std::string_view{"listening on "}.size()));
    }

    [[nodiscard]] const net::Url& url() const { return url_; }
    [[nodiscard]] net::Port port() const { return url_.port; }

    [[nodiscard]] long metric(const std::string& name) const {
        const std::string text = http_request(port(), "/metrics");
        const std::string start = "\nseabattle_" + name + ' ';
        return std::stol(text.substr(text.find(start)).substr(start.size()));
    }

private:
    static Words command(Words flags, net::Port port) {
        flags.insert(flags.begin(), {SEABATTLE_BIN_DIR "/seabattle-server", "--listen",
                                     fmt::format("127.0.0.1:{}", static_cast<int>(port))});
        return flags;
    }

    net::Url url_;
};

}  // namespace seabattle::testing
