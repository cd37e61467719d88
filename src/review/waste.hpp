#pragma once

#include "review/assessment.hpp"

// The one measure of skill: the shots that a choice of cell adds to a game, on average, beyond
// those of best play. benchmarks/skill_benchmark.cpp checks that it means that.
namespace seabattle::review {

/// A wounded ship can wait, so straying costs little beyond what the other cell does.
inline constexpr double kWasteOfStraying = 0.03;

/// The cells for one shot, weighed against each other.
struct Choices {
    /// Of a deck. In a salvo, one that its earlier shots would not find.
    Grid<double> chance;
    /// From 0, for a cell as good as any, to 1 for one where no ship can be.
    Grid<double> waste;
    /// The cells whose deck would most likely be of a ship that is hit, named or known to be near.
    CellSet leads;
    /// The cells that turn away from such a ship when they should not.
    CellSet strays;
    /// Admiral's choice. Empty if no cell is left where a ship can be.
    std::optional<Cell> favourite;
};

/// `opens` is false for the later shots of a salvo.
Choices weigh_choices(const Observation& seen, const ai::Evaluation& evaluation, bool opens = true);

}  // namespace seabattle::review
