#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "game/side.hpp"
#include "rules/answer.hpp"

namespace seabattle {

/// A side names the cells of its volley.
struct Called {
    std::vector<Cell> cells;
};

/// The owner of a fleet that the referee does not know answers each cell that was called.
struct Answered {
    std::vector<Answer> answers;
};

/// The game is over, and that owner shows the fleet. One on paper cannot be shown.
struct Revealed {
    std::optional<Fleet> fleet;
};

struct Resigned {};

/// What a side can do.
using Event = std::variant<Called, Answered, Revealed, Resigned>;

/// What the match is waiting for.
struct Due {
    enum class Kind : std::uint8_t { call, answer, reveal, nothing };

    Kind kind = Kind::nothing;
    Side side = Side::home;
    /// The most cells that a call may have.
    int shots = 0;
    /// The cells to answer.
    std::vector<Cell> cells;

    [[nodiscard]] bool is(Kind wanted, Side from) const { return kind == wanted && side == from; }
};

}  // namespace seabattle
