#include "ai/evaluation.hpp"

#include <algorithm>

#include "ai/admiral/admiral.hpp"
#include "ai/portable_math.hpp"

namespace seabattle::ai {
namespace {

/// The most that a cell can score if it leaves a wounded ship alone.
constexpr double kOutsideTheChase = 0.5;

}  // namespace

Evaluation evaluate(const Observation& seen, Effort effort, Random& random) {
    const Admiral admiral = Admiral::against(seen.rules(), {});
    const Census census = take_careful_census(seen, effort, random);
    const Belief belief{seen, admiral.prior, census};
    Evaluation evaluation{odds(seen, census)};
    if (seen.all_sunk() || belief.live.empty()) {
        return evaluation;
    }
    evaluation.targets = belief.automaton.targets;
    const Features features{seen, belief};
    for (const Cell cell : belief.live) {
        evaluation.scores[cell] =
            kOutsideTheChase * std::min(features.deck_chance(cell) / features.best_chance(), 1.0);
    }
    const std::vector<float> scores = admiral.score_targets(features);
    const float top = std::ranges::max(scores);
    auto score = scores.begin();
    for (const Cell cell : evaluation.targets) {
        evaluation.scores[cell] = portable_exp(*score++ - top);
    }
    return evaluation;
}

}  // namespace seabattle::ai
