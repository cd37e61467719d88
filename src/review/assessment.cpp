#include "review/assessment.hpp"

#include <algorithm>
#include <cmath>

#include "ai/admiral/policy.hpp"
#include "ai/evaluation.hpp"
#include "ai/portable_math.hpp"
#include "rules/symmetry.hpp"

namespace seabattle::review {
namespace {

constexpr ai::Effort kReviewEffort{8'000};
constexpr ai::Effort kPilotEffort{400};

/// The sampler's dice are fixed, so that a position always gets the same figures.
Random dice_for(const Observation& seen) {
    return Random{derive(Seed{}, "review", seen.shots().size())};
}

/// On an empty board mirrored cells are equal, and averaging them keeps noise from saying
/// otherwise.
Grid<double> evened(const Observation& seen, const Grid<double>& values) {
    if (!seen.shots().empty() || !seen.named().empty()) {
        return values;
    }
    const BoardSize size = seen.rules().size;
    const std::vector<Symmetry> all = symmetries(seen.rules());
    Grid<double> means;
    for (const Cell cell : seen.rules().board()) {
        CellSet twins;
        for (const Symmetry symmetry : all) {
            twins.insert(symmetry.apply(cell, size));
        }
        for (const Cell twin : twins) {
            means[cell] += values[twin] / twins.size();
        }
    }
    return means;
}

/// A handful of samples can give a cell a chance far above 1.
bool found_fleets(const Observation& seen, const ai::Census& census) {
    const Grid<double> decks = census.decks();
    return census.fleets > 0 &&
           std::ranges::none_of(seen.unmarked(), [&](Cell cell) { return decks[cell] > 1.5; });
}

double widest_gap(const Observation& seen, const Grid<double>& left, const Grid<double>& right) {
    double widest = 0;
    for (const Cell cell : seen.unmarked()) {
        widest = std::max(widest, std::abs(left[cell] - right[cell]));
    }
    return widest;
}

struct SteadyEvaluation : ai::Evaluation {
    bool rough = false;
};

SteadyEvaluation evaluate_steadily(const Observation& seen) {
    const auto evaluated = [&](ai::Effort effort) {
        Random random = dice_for(seen);
        SteadyEvaluation evaluation{ai::evaluate(seen, effort, random)};
        evaluation.odds = evened(seen, evaluation.odds);
        evaluation.scores = evened(seen, evaluation.scores);
        return evaluation;
    };
    Random random{derive(Seed{}, "pilot", seen.shots().size())};
    const ai::Census pilot = ai::take_census(seen, kPilotEffort, random);
    const bool found = found_fleets(seen, pilot);
    if (pilot.exact || (found && !pilot.crowded)) {
        return evaluated(kReviewEffort);
    }
    // On a crowded board a large census is slow. It is not needed if two small ones agree, and it
    // is hardly better if they contradict each other.
    constexpr double kAgreement = 0.01;
    constexpr double kContradiction = 0.5;
    const double noise =
        found ? widest_gap(seen, pilot.decks(), ai::take_census(seen, kPilotEffort, random).decks())
              : 1;
    SteadyEvaluation evaluation =
        evaluated(noise > kAgreement && noise <= kContradiction ? kReviewEffort : kPilotEffort);
    evaluation.rough =
        std::max(noise, widest_gap(seen, pilot.decks(), evaluation.odds)) > kContradiction;
    return evaluation;
}

bool is_finished(const Observation& seen) {
    return seen.all_sunk() || seen.unmarked().empty();
}

Assessment assessment_from(const Observation& seen, const SteadyEvaluation& evaluation) {
    const CellSet unmarked = seen.unmarked();
    Assessment assessment{.rough = evaluation.rough};
    const auto against_peak = [&](const Grid<double>& values, Cell peak, Cell cell) {
        return values[peak] > 0 ? values[cell] / values[peak] : 0;
    };
    const Cell likeliest = peak_of(evaluation.odds, unmarked);
    const Cell favourite = peak_of(evaluation.scores, unmarked);
    // Admiral varies its play on purpose, so the targets that it draws freely are worth the same.
    const double leeway = ai::portable_exp(ai::Policy::guarded(Rules{}).temperature);
    for (const Cell cell : unmarked) {
        const double score = against_peak(evaluation.scores, favourite, cell) *
                             (evaluation.targets.contains(cell) ? leeway : 1);
        assessment.heat[cell] = evaluation.odds[cell];
        assessment.merit[cell] =
            std::max(against_peak(evaluation.odds, likeliest, cell), std::min(score, 1.0));
    }
    return assessment;
}

}  // namespace

Cell peak_of(const Grid<double>& values, const CellSet& cells) {
    return *std::ranges::max_element(cells, {}, [&](Cell cell) { return values[cell]; });
}

Assessment assess(const Observation& seen) {
    return is_finished(seen) ? Assessment{} : assessment_from(seen, evaluate_steadily(seen));
}

std::vector<Cell> hint(const Observation& seen, int shots) {
    std::vector<Cell> cells;
    if (is_finished(seen)) {
        return cells;
    }
    const SteadyEvaluation evaluation = evaluate_steadily(seen);
    const Grid<double> merit =
        shots > 1 ? assessment_from(seen, evaluation).merit : evaluation.scores;
    const auto less_worth = [&](Cell left, Cell right) {
        return std::pair{merit[left], evaluation.scores[left]} <
               std::pair{merit[right], evaluation.scores[right]};
    };
    for (CellSet rest = seen.unmarked(); !rest.empty() && std::ssize(cells) < shots;) {
        const bool first = cells.empty() && !evaluation.targets.empty();
        const Cell cell = first ? peak_of(evaluation.scores, evaluation.targets)
                                : *std::ranges::max_element(rest, less_worth);
        if (!cells.empty() && evaluation.scores[cell] == 0) {
            break;
        }
        cells.push_back(cell);
        rest.erase(cell);
    }
    return cells;
}

}  // namespace seabattle::review
