#pragma once

#include "ai/admiral/network.hpp"
#include "tune/sparring.hpp"

namespace seabattle::tune {

/// A number for each Outcome of a shot.
using ByOutcome = std::array<float, 3>;

/// What one network was shown of a position, and made of it.
struct Reading {
    ai::Units board;
    ai::Network::Thoughts thoughts;
    /// For each cell, the census's chances, which the network's forecast corrects.
    std::vector<ByOutcome> odds;
};

/// One shot of a training game. Cells are indices of the picture's.
struct Decision {
    ai::Picture picture;
    Reading actor;
    Reading critic;
    /// What a shot at each cell would have been answered.
    std::vector<Outcome> truth;
    std::vector<std::size_t> candidates;
    /// The chance that each candidate had of being chosen.
    std::vector<double> policy;
    std::size_t chosen = 0;
};

struct Episode {
    std::vector<Decision> decisions;
    /// The shots expected for the last deck, which needs no policy and is not played.
    float remainder = 0;

    [[nodiscard]] double shots() const { return static_cast<double>(decisions.size()) + remainder; }
};

/// The actor chooses the shots. The critic only watches, and is told the fleet's family.
struct Crew {
    const ai::Network& actor;
    const ai::Network& critic;
    ai::Effort effort{};
    /// In points of score.
    double temperature = 0;
};

/// The board features that the critic has the family in place of: what the wrecks say of it.
inline constexpr std::size_t kFirstFamilyFeature = 22;

Episode play_episode(const Rules& rules, const Bout& bout, const Crew& crew, Random& random);

}  // namespace seabattle::tune
