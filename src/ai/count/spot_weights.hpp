#pragma once

#include <vector>

#include "ai/count/constraints.hpp"

namespace seabattle::ai::count {

/// The weight of the fleets that have a ship on each spot.
class SpotWeights {
public:
    explicit SpotWeights(std::size_t spots) : patterns_(spots / kGroup * kPatterns) {}
    void add(Spot spot, double weight) {
        patterns_[spot / kGroup * kPatterns + (1U << (spot % kGroup))] += weight;
    }

    /// Adds to every spot of a set. Four spots at a time are credited to the pattern that they
    /// form, which takes no branch and a quarter of the additions.
    template <typename Starts>
    void add_all(Spot first, const Starts& starts, double weight) {
        double* group = &patterns_[first / kGroup * kPatterns];
        for (const auto& bits : starts) {
            for (const Word word : bits.words) {
                if (word != 0) {
                    add_word(group, word, weight, std::make_index_sequence<kLowBits / kGroup>{});
                }
                if (word >> kLowBits != 0) {
                    add_word(group + std::size_t{kLowBits} / kGroup * kPatterns, word >> kLowBits,
                             weight, std::make_index_sequence<(kWordBits - kLowBits) / kGroup>{});
                }
                group += std::size_t{kWordBits} / kGroup * kPatterns;
            }
        }
    }

    [[nodiscard]] double at(Spot spot) const {
        const double* group = &patterns_[spot / kGroup * kPatterns];
        const unsigned bit = 1U << (spot % kGroup);
        double total = 0;
        for (unsigned pattern = bit; pattern < kPatterns; pattern = (pattern + 1) | bit) {
            total += group[pattern];
        }
        return total;
    }

private:
    static constexpr unsigned kGroup = 4;
    /// The classic board leaves the rest of its last word empty.
    static constexpr unsigned kLowBits = 48;
    static constexpr std::size_t kPatterns = 1U << kGroup;

    template <std::size_t... Index>
    [[gnu::always_inline]] static void add_word(double* groups, Word word, double weight,
                                                std::index_sequence<Index...> /*unrolled*/) {
        ((groups[Index * kPatterns + ((word >> (Index * kGroup)) % kPatterns)] += weight), ...);
    }

    std::vector<double> patterns_;
};

}  // namespace seabattle::ai::count
