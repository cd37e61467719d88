#pragma once

#include "ai/admiral/features.hpp"

namespace seabattle::ai {

/// A choice among cells, as the network sees it.
struct Dilemma {
    /// The stance must have candidates.
    Dilemma(const Survey& survey, const Stance& stance);

    [[nodiscard]] std::vector<float> scores(const Network& network,
                                            Instructions instructions) const;

    std::vector<Cell> cells;
    std::vector<CellFeatures> features;
    BoardFeatures board{};
    /// Of a deck, in each cell and in the likeliest.
    std::vector<double> chances;
    double best_chance = 1e-9;
};

/// Chances in proportion to exp(score / temperature).
std::vector<double> softmax(std::span<const float> scores, double temperature);

/// An index, drawn by chances that add up to 1.
std::size_t draw_index(std::span<const double> chances, Random& random);

}  // namespace seabattle::ai
