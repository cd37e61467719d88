#pragma once

#include <array>
#include <span>
#include <vector>

#include "ai/census.hpp"

namespace seabattle::ai {

/// One respect in which people differ when they place ships, such as their taste for the border,
/// with a few rival theories of this opponent. It sorts the places on the board into bins, and a
/// theory says how much likelier each bin is than in a uniform fleet.
class Trait {
public:
    static constexpr std::size_t kMaxTheories = 10;
    using ByTheory = std::array<double, kMaxTheories>;
    using Binning = std::size_t (*)(const Ship&, BoardSize);

    /// `liking` holds a row for each bin, to any scale.
    Trait(BoardSize size, Binning binning, std::span<const ByTheory> liking, const ByTheory& prior,
          std::span<const Prospect> base_rates);

    /// Shifts the prior toward the theories that explain these fleets, oldest first.
    void learn(std::span<const Fleet> fleets);

    struct Verdict {
        /// How much likelier the answers so far are than with a uniform fleet.
        double evidence = 0;
        /// By how much to multiply the chance of each prospect.
        std::vector<double> factors;
    };

    /// Weighs the theories by the answers. Prospects of one group are rivals for the same ships,
    /// and groups are taken to be independent, which lets one uniform census serve every theory.
    [[nodiscard]] Verdict judge(std::span<const Prospect> prospects,
                                std::span<const std::size_t> groups,
                                std::span<const double> group_sizes) const;

private:
    [[nodiscard]] const ByTheory& scale_of(const Ship& ship) const {
        return scales_[static_cast<std::size_t>(ship.length().decks())];
    }

    BoardSize size_;
    Binning binning_;
    std::vector<ByTheory> liking_;
    ByTheory prior_;
    /// For each length, what makes a theory's likings average 1 at the base rates.
    std::array<ByTheory, Length::kMaxDecks + 1> scales_{};
};

}  // namespace seabattle::ai
