#include "ai/appraisal.hpp"

#include <algorithm>

#include "ai/admiral/admiral.hpp"
#include "ai/portable_math.hpp"

namespace seabattle::ai {
namespace {

/// The most that a cell can score if it leaves a wounded ship alone.
constexpr double kOutsideTheChase = 0.5;

}  // namespace

Appraisal appraise(const Observation& seen, Effort effort, Random& random) {
    const Admiral admiral = admiral_for(seen.rules(), {});
    const Census census = take_careful_census(seen, effort, random);
    const Outlook outlook{seen, admiral.prejudice, census};
    Appraisal appraisal{odds(seen, census)};
    if (seen.all_sunk()) {
        return appraisal;
    }
    if (outlook.live.empty()) {
        appraisal.candidates = Automaton{seen}.targets();
        for (const Cell cell : appraisal.candidates) {
            appraisal.scores[cell] = 1;
            appraisal.best = cell;
        }
        return appraisal;
    }

    appraisal.candidates = outlook.stance.candidates;
    const Survey survey{seen, outlook};
    const auto [cells, scores] = admiral.shortlist(survey);
    const auto top = std::ranges::max_element(scores);
    appraisal.best = cells[static_cast<std::size_t>(top - scores.begin())];
    for (const Cell cell : outlook.live) {
        appraisal.scores[cell] =
            kOutsideTheChase * std::min(survey.deck_chance(cell) / survey.best_chance(), 1.0);
    }
    for (std::size_t index = 0; index < scores.size(); ++index) {
        appraisal.scores[cells[index]] = portable_exp(scores[index] - *top);
    }
    return appraisal;
}

}  // namespace seabattle::ai
