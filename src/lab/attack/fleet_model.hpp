#pragma once

#include <array>
#include <span>
#include <vector>

#include "ai/census.hpp"
#include "rules/symmetry.hpp"

namespace seabattle::attack {

/// Where one player's ships lie, given the answers so far: a log-linear correction to the uniform
/// census, by each place and by how it lies to the border and to the wrecks.
class FleetModel {
public:
    /// Places that `symmetries` map onto each other share their weights.
    explicit FleetModel(std::vector<Symmetry> symmetries);

    /// The census's placements, with this player's chances.
    [[nodiscard]] ai::Census corrected(const Observation& seen, ai::Census census) const;

    /// One step of AdaGrad toward the `truth`, of which `seen` and its census show a part.
    void learn(const Observation& seen, const ai::Census& census, const Fleet& truth);

private:
    /// Indices of weights, one for each way of sorting the places.
    using Kinds = std::array<std::size_t, 7>;

    [[nodiscard]] std::vector<Kinds> kinds_in(const Observation& seen,
                                              const ai::Census& census) const;
    void correct(const Observation& seen, const std::vector<Kinds>& kinds,
                 ai::Census& census) const;

    std::vector<Symmetry> symmetries_;
    std::vector<double> weights_;
    std::vector<double> squared_gradients_;
};

}  // namespace seabattle::attack
