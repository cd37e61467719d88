#pragma once

#include <array>
#include <span>
#include <vector>

#include "ai/census.hpp"

namespace seabattle::ai {

/// Placements that are rivals: those whose first hit is the same, or else those of one length.
struct Groups {
    std::vector<std::size_t> groups;
    /// How many ships each group is expected to hold.
    std::vector<double> sizes;

    Groups(const CellSet& hits, std::span<const Placement> placements) {
        Grid<std::size_t> by_hit;
        std::array<std::size_t, Length::kMaxDecks + 1> by_length{};
        groups.reserve(placements.size());
        for (const auto& [ship, chance] : placements) {
            std::size_t* number = &by_length[static_cast<std::size_t>(ship.length().decks())];
            for (int deck = ship.length().decks() - 1; deck >= 0; --deck) {
                number = hits.contains(ship.deck(deck)) ? &by_hit[ship.deck(deck)] : number;
            }
            if (*number == 0) {
                sizes.push_back(0);
                *number = sizes.size();
            }
            groups.push_back(*number - 1);
            sizes[groups.back()] += chance;
        }
    }

    /// Rescales the factors so that each group keeps its size.
    void balance(std::span<const Placement> placements, std::vector<double>& factors) const {
        std::vector<double> totals(sizes.size());
        for (std::size_t index = 0; index < groups.size(); ++index) {
            totals[groups[index]] += placements[index].chance * factors[index];
        }
        for (std::size_t index = 0; index < groups.size(); ++index) {
            factors[index] *= sizes[groups[index]] / totals[groups[index]];
        }
    }
};

}  // namespace seabattle::ai
