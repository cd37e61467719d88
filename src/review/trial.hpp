#pragma once

#include <functional>
#include <optional>

#include "ai/computer.hpp"

namespace seabattle::review {

/// Lets a computer fire at a fleet until it is sunk, with nobody firing back; a salvo has a shot
/// for each ship not yet announced as sunk. `go_on` sees the position before each volley, and ends
/// the trial with no result by answering false.
inline std::optional<Observation> run_trial(const ai::Computer& shooter, const Rules& rules,
                                            const Fleet& fleet,
                                            const std::function<bool(const Observation&)>& go_on) {
    Observation seen{rules};
    while (!seen.all_sunk()) {
        if (!go_on(seen)) {
            return std::nullopt;
        }
        const int shots = rules.turn == Turn::salvo ? static_cast<int>(seen.afloat().size()) : 1;
        for (const Cell cell : shooter.aim(seen, shots)) {
            if (!seen.all_sunk()) {
                seen.record({cell, answer_shot(rules, fleet, seen.hits(), cell)});
            }
        }
    }
    return seen;
}

}  // namespace seabattle::review
