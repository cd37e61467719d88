#include "ai/appraisal.hpp"

#include "ai/automaton.hpp"
#include "ai/ranking.hpp"

namespace seabattle::ai {

Appraisal appraise(const Observation& seen, Effort effort, Random& random) {
    Appraisal appraisal{odds(seen, effort, random)};
    const Automaton automaton{seen};
    const CellSet live = positive_cells(appraisal.odds, seen.unmarked());
    const bool chasing = automaton.state() != State::hunt && automaton.targets().meets(live);
    appraisal.candidates = chasing ? automaton.targets() & live : live;
    if (!live.empty()) {
        appraisal.best = best_cells(appraisal.odds, appraisal.candidates, 1, random).front();
    }
    for (const Cell cell : live) {
        appraisal.scores[cell] =
            std::min(1.0, appraisal.odds[cell] / appraisal.odds[appraisal.best]);
    }
    return appraisal;
}

}  // namespace seabattle::ai
