#pragma once

#include <map>

#include "ai/admiral/prior.hpp"
#include "lab/tune/opponents.hpp"

namespace seabattle::tune {

/// A fleet to train on, and what Admiral expects of it.
struct TrainingGame {
    Fleet fleet;
    ai::Prior prior;
    /// If the fleet is a stranger's, and of a family. Only the critic is told.
    std::optional<ai::Family> family;
};

/// Draws the training games. A few are against an opponent whose earlier fleets Admiral has seen,
/// or the network would learn to overrule its memory.
class OpponentPool {
public:
    /// `shares` replace the training shares of the opponents that they name. Throws BadInput for an
    /// unknown name.
    OpponentPool(Rules rules, const std::map<std::string, double>& shares);

    TrainingGame next(Random& random);

private:
    TrainingGame against_acquaintance(Random& random) const;

    Rules rules_;
    ai::Prior stranger_;
    std::vector<Opponent> rivals_;
    std::vector<double> shares_;
    std::vector<ai::Memory> shown_;
};

}  // namespace seabattle::tune
