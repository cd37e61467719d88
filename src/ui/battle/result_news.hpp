#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ai/level.hpp"
#include "game/record.hpp"
#include "store/user_data.hpp"
#include "ui/battle/ceremony.hpp"

namespace seabattle::ui {

/// What a game that has just been filed means beyond itself.
struct ResultNews {
    struct Rating {
        long before = 0;
        long after = 0;
    };

    /// The awards by name, and the score between two at one screen; it may be empty.
    std::string words;
    std::vector<Award> awards;
    /// If the game counted.
    std::optional<Rating> rating;
    std::optional<ai::Level> level_to_try;

    /// Also keeps the awards among the player's honours. The logbook must have been read.
    static ResultNews take(const Strings& strings, store::UserData& data,
                           const game::Record& record);
};

}  // namespace seabattle::ui
