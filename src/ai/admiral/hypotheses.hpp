#pragma once

#include <array>
#include <span>
#include <vector>

#include "ai/census.hpp"

namespace seabattle::ai {

/// One respect in which people differ when they place ships, such as their taste for the border,
/// with a few rival hypotheses of this opponent. It sorts the places on the board into bins, and a
/// hypothesis says how much likelier each bin is than in a uniform fleet.
class Hypotheses {
public:
    static constexpr std::size_t kMaxHypotheses = 10;
    using ByHypothesis = std::array<double, kMaxHypotheses>;
    using Binning = std::size_t (*)(const Ship&, BoardSize);

    /// `weights` holds a row for each bin, to any scale.
    Hypotheses(BoardSize size, Binning binning, std::span<const ByHypothesis> weights,
               const ByHypothesis& prior, std::span<const Placement> base_rates);

    /// Shifts the prior toward the hypotheses that explain these fleets, oldest first.
    void learn(std::span<const Fleet> fleets, double credence);

    struct Posterior {
        /// How much likelier the answers so far are than with a uniform fleet.
        double evidence = 0;
        /// By how much to multiply the chance of each placement.
        std::vector<double> factors;
    };

    /// Weighs the hypotheses by the answers. Placements of one group are rivals for the same ships,
    /// and groups are taken to be independent, which lets one uniform census serve every
    /// hypothesis.
    [[nodiscard]] Posterior update_on(std::span<const Placement> placements,
                                      std::span<const std::size_t> groups,
                                      std::span<const double> group_sizes) const;

private:
    [[nodiscard]] const ByHypothesis& scale_of(const Ship& ship) const {
        return scales_[static_cast<std::size_t>(ship.length().decks())];
    }

    BoardSize size_;
    Binning binning_;
    std::vector<ByHypothesis> weights_;
    ByHypothesis prior_;
    /// For each length, what makes a hypothesis's weights average 1 at the base rates.
    std::array<ByHypothesis, Length::kMaxDecks + 1> scales_{};
};

}  // namespace seabattle::ai
