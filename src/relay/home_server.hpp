#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <thread>

#include "net/url.hpp"

namespace seabattle::relay {

class Server;

/// The server on a thread of its own, for a game that hosts by itself. It listens while it lives.
class HomeServer {
public:
    struct Settings {
        /// 0.0.0.0 is every address of this machine.
        std::string address = "127.0.0.1";
        /// If it cannot be had, any free one is taken.
        net::Port port{};
        std::optional<std::filesystem::path> site;
    };

    /// Throws std::runtime_error with the cause.
    explicit HomeServer(const Settings& settings);
    HomeServer(const HomeServer&) = delete;
    HomeServer(HomeServer&&) = delete;
    HomeServer& operator=(const HomeServer&) = delete;
    HomeServer& operator=(HomeServer&&) = delete;
    /// With nobody connected it returns at once. Otherwise it passes on their last messages, which
    /// takes 0.1 s, and 0.6 s if one of them does not answer.
    ~HomeServer();

    [[nodiscard]] net::Port port() const;

private:
    std::unique_ptr<Server> server_;
    std::thread thread_;
};

}  // namespace seabattle::relay
