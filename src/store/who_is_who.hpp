#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "store/backup.hpp"

namespace seabattle::store {

/// The people of one data folder.
struct Household {
    /// One for every key that a game names, so removed ones too.
    std::vector<career::Player> players;
    /// By key, finished or not.
    std::map<std::string, int> games;
};

/// How many games have this key of the export, and that key here, in the same seat.
using SharedGames = std::map<std::pair<std::string, std::string>, int>;

/// Two players are one person if they have an id in common. If either is from before ids, they also
/// are if they share a game or show the same name. The plan has no contents.
ImportPlan who_is_who(const Household& exported, const Household& here, const SharedGames& shared);

/// Nobody has used this place yet, so it stands for no one.
bool is_vacant(const career::Player& player, const Household& household);

}  // namespace seabattle::store
