#pragma once

#include <filesystem>

#include "ui/friends/network.hpp"

namespace seabattle::app {

/// Starts a server for the home network. It serves `site` too, if the browser's game is there.
ui::HomeHosting host_at_home(net::Port port, const std::filesystem::path& site);

}  // namespace seabattle::app
