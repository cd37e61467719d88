#pragma once

#include <optional>
#include <string>

#include "ai/level.hpp"
#include "game/record.hpp"
#include "store/logbook.hpp"
#include "ui/scene/ambient.hpp"

namespace seabattle::ui {

/// What a game that has just been filed means beyond itself.
struct ResultNews {
    /// A new medal or rank, or the score between two at one screen; it may be empty.
    std::string words;
    /// Of the medal or the rank.
    std::string picture;
    std::optional<ai::Level> level_to_try;

    /// The logbook must have been read.
    static ResultNews of(const Strings& strings, store::Logbook& logbook,
                         const game::Record& record);
};

}  // namespace seabattle::ui
