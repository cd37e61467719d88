#pragma once

#include <memory>

#include "online/peer.hpp"
#include "seats/table.hpp"

namespace seabattle::seats {

/// A table that follows a battle over the network, and passes this player's moves on. The peer
/// keeps the game and has the verdict: at this table any other ending looks like a resignation.
Table friend_table(const std::shared_ptr<online::Peer>& peer);

}  // namespace seabattle::seats
