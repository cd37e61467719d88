#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "review/review.hpp"
#include "review/verdict.hpp"
#include "review/why.hpp"

namespace seabattle::cli {

/// All that the review command prints.
struct ReviewedGame {
    game::Game game;
    review::Review review;
    BySide<std::optional<review::Verdict>> verdicts;
    /// A foul may overrule the board.
    std::optional<Side> winner = game.winner();
    review::Why why;
    std::string why_text;

    /// A level, "program" or "person".
    [[nodiscard]] std::string_view player(Side side) const {
        const std::optional<ai::Level> level = game.level(side);
        if (game.secret_setup().sides[side].is<game::Program>()) {
            return "program";
        }
        return level ? ai::kLevelWords.name(*level) : "person";
    }
};

std::string as_text(const ReviewedGame& reviewed);
std::string as_json(const ReviewedGame& reviewed);

}  // namespace seabattle::cli
