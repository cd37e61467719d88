#pragma once

#include "net/socket.hpp"

namespace seabattle::net {

/// Starts to connect, and returns at once: a failure comes as the socket's last event. The path is
/// the whole path of a room. Each system has its own, in the target seabattle_socket.
SocketPtr open_socket(const Url& url);

}  // namespace seabattle::net
