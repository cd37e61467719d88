#pragma once

#include <optional>
#include <vector>

#include "game/log.hpp"
#include "game/setup.hpp"
#include "game/view.hpp"
#include "os/steps.hpp"
#include "seats/program.hpp"

namespace seabattle::review {

/// One volley of a computer's, with the decision that it really made.
struct Move {
    /// Empty for a program, which shows nothing of its decision.
    std::optional<ai::Level> level;
    /// A program may not tell.
    std::optional<ai::State> state;
    /// The board that it fires at, as it was before.
    game::BoardView board;
    ai::Decision decision;
    Volley volley;
    /// Where in the demonstration its own last move is.
    std::optional<std::size_t> previous;
    /// Empty once the fleet is sunk.
    std::optional<ai::State> next;
};

/// A whole game. After the last volley comes one more move, with no shots, which shows the end.
using Demonstration = std::vector<Move>;

/// `home` is a computer or the `program`, and `away` a computer or nobody. It takes a step for each
/// volley. If the program has a fault, the moves stop there.
os::Steps<Demonstration> demonstrate(game::Setup setup, seats::ProgramPtr program = nullptr);

/// How many shots each of these computers needs to sink the fleet.
os::Steps<std::vector<int>> count_shots(std::vector<ai::Computer> computers, Rules rules,
                                        Fleet fleet);
/// Likewise for a program, with each of these seeds until it has a fault.
os::Steps<std::vector<int>> count_shots(seats::ProgramPtr program, std::vector<Seed> seeds,
                                        Rules rules, Fleet fleet);

}  // namespace seabattle::review
