#pragma once

#include <memory>

#include "remote/peer.hpp"
#include "table/table.hpp"

namespace seabattle::table {

/// A table that follows a battle over the network, and passes this player's moves on. The peer
/// keeps the game and has the verdict: at this table any other ending looks like a resignation.
Table friend_table(const std::shared_ptr<remote::Peer>& peer);

}  // namespace seabattle::table
