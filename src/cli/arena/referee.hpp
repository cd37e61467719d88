#pragma once

#include <vector>

#include "cli/arena/player.hpp"
#include "game/match.hpp"

namespace seabattle::cli {

struct SoloGame {
    Observation seen;
    std::vector<Volley> volleys;
};

/// A player that has started a game fires at a fleet that does not fire back, so every salvo has
/// its full size, until that fleet is sunk.
SoloGame sink_fleet(const Rules& rules, Player& player, const Fleet& target);

/// Two players that have started a game play it to the end.
Match play_match(Match match, const BySide<Player*>& players);

}  // namespace seabattle::cli
