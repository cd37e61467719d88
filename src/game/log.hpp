#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "game/side.hpp"
#include "rules/answer.hpp"

namespace seabattle {

/// The shots that a side fires before it hears an answer: one, or a salvo.
struct Volley {
    Side shooter = Side::home;
    std::vector<Shot> shots;

    [[nodiscard]] std::vector<Cell> cells() const {
        std::vector<Cell> fired(shots.size());
        std::ranges::transform(shots, fired.begin(), &Shot::cell);
        return fired;
    }
    bool operator==(const Volley&) const = default;
};

/// All that has happened in a game. Everything else about its state is a fold of this.
struct Log {
    std::vector<Volley> volleys;
    std::optional<Side> resigned;

    bool operator==(const Log&) const = default;
};

}  // namespace seabattle
