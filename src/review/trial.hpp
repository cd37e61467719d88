#pragma once

#include <algorithm>
#include <utility>

#include "ai/simulation.hpp"

namespace seabattle::review {

/// A computer plays on from a position until the fleet is sunk. Nobody fires back, but a salvo
/// shrinks as in a game between equals: it has a shot for each ship not yet announced as sunk.
class TrialGame {
public:
    TrialGame(const ai::Computer& computer, Fleet fleet, Observation seen)
        : shooter_(computer.shooter(seen.rules())),
          fleet_(std::move(fleet)),
          seen_(std::move(seen)) {}

    /// Fires one volley, since a whole game on a large board would hold up a browser's page. False
    /// once the game is over.
    bool step() {
        const bool salvo = seen_.rules().turn == Turn::salvo;
        const int guns = salvo ? static_cast<int>(seen_.afloat().size()) : 1;
        return !seen_.all_sunk() &&
               ai::carry_out(shooter_(seen_, guns, ai::full_arms(seen_)), fleet_, seen_);
    }

    [[nodiscard]] const Observation& seen() const { return seen_; }
    /// The rest of the last salvo does not count.
    [[nodiscard]] double shots() const {
        if (seen_.rules().arms) {
            return seen_.plain_shots();
        }
        const auto last_hit = std::find_if(seen_.shots().rbegin(), seen_.shots().rend(),
                                           [](const Shot& shot) { return shot.answer.struck(); });
        return static_cast<double>(seen_.shots().rend() - last_hit);
    }

private:
    ai::Shooter shooter_;
    Fleet fleet_;
    Observation seen_;
};

}  // namespace seabattle::review
