#pragma once

#include "ai/admiral/network_input.hpp"
#include "rules/rules.hpp"

// The network's features of the rules. Each feature is scaled to vary by about 1.
namespace seabattle::ai {

/// The share of the fleets that are taken to be laid by someone who has studied the shooter. The
/// rest are ordinary.
struct Wariness {
    float share = 0;

    bool operator==(const Wariness&) const = default;
};

using BoardFeatures = std::array<float, 32>;

/// The network's features of the board: those of the position, and then of the rules.
Units with_rules(const BoardFeatures& position, const Rules& rules, Wariness wariness);

constexpr float flag(bool set) {
    return set ? 1 : 0;
}

/// Nearly the same for a small value, and never past 4 either way.
constexpr float squashed(float value) {
    return value / (1 + (value > 0 ? value : -value) / 4);
}

inline float count_of(const CellSet& cells) {
    return static_cast<float>(cells.size());
}

}  // namespace seabattle::ai
