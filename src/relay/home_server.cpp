#include "relay/home_server.hpp"

#include "relay/server.hpp"

namespace seabattle::relay {
namespace {

std::unique_ptr<Server> server_for(const HomeServer::Settings& home) {
    ServerSettings settings{.address = home.address, .port = home.port, .site = home.site};
    // The game must keep descriptors for its own files, of the usual 1,024.
    settings.limits.connections = 200;
    settings.limits.connections_per_address = 50;
    try {
        return std::make_unique<Server>(settings);
    } catch (const CannotListen&) {
        settings.port = net::Port{0};
        return std::make_unique<Server>(settings);
    }
}

}  // namespace

HomeServer::HomeServer(const Settings& settings)
    : server_(server_for(settings)), thread_([this] { server_->run(); }) {}

HomeServer::~HomeServer() {
    server_->stop();
    thread_.join();
}

net::Port HomeServer::port() const {
    return server_->port();
}

}  // namespace seabattle::relay
