#pragma once

#include <map>

#include "ai/admiral/prior.hpp"
#include "attack/trick.hpp"
#include "tune/opponents.hpp"

namespace seabattle::tune {

/// A fleet to train on, and what Admiral expects of it.
struct TrainingGame {
    Fleet fleet;
    ai::Prior prior;
    /// If the fleet is a stranger's, and of a family. Only the critic is told.
    std::optional<ai::Family> family;
    /// If it is a trick's: which.
    std::optional<std::size_t> trick;
};

/// Draws the training games. Some are against tricks, which keep adapting to the policy that is
/// being trained. A few are against an opponent whose earlier fleets Admiral has seen, or the
/// network would learn to overrule its memory.
class OpponentPool {
public:
    /// `shares` replace the training shares of the opponents that they name. Throws BadInput for an
    /// unknown name.
    OpponentPool(Rules rules, const std::map<std::string, double>& shares, double tricks,
                 Random& random);

    TrainingGame next(Random& random);
    /// Lets the trick that was played, if any, learn from the game.
    void report(const TrainingGame& game, const Observation& seen, Random& random);

private:
    struct Adversary {
        attack::Trick trick;
        /// A running mean of the shots that it has cost.
        double cost = 0;
        int games = 0;
    };

    TrainingGame against_acquaintance(Random& random) const;
    void replace_cheapest(Random& random);

    Rules rules_;
    ai::Prior stranger_;
    std::vector<Opponent> rivals_;
    std::vector<double> shares_;
    std::vector<ai::Memory> shown_;
    double trick_share_;
    std::vector<Adversary> adversaries_;
};

}  // namespace seabattle::tune
