#include "review/assessment.hpp"

#include <algorithm>

#include "ai/evaluation.hpp"
#include "rules/symmetry.hpp"

namespace seabattle::review {
namespace {

constexpr ai::Effort kReviewEffort{8'000};

/// The sampler's dice are fixed, so that a position always gets the same figures.
Random dice_for(const Observation& seen) {
    return Random{derive(Seed{}, "review", seen.shots().size())};
}

/// On an empty board mirrored cells are equal, and averaging them keeps noise from saying
/// otherwise.
Grid<double> evened(const Observation& seen, const Grid<double>& values) {
    if (!seen.shots().empty()) {
        return values;
    }
    const BoardSize size = seen.rules().size;
    const std::vector<Symmetry> all = symmetries(size);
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

ai::Evaluation steady_evaluation(const Observation& seen) {
    Random random = dice_for(seen);
    ai::Evaluation evaluation = ai::evaluate(seen, kReviewEffort, random);
    evaluation.odds = evened(seen, evaluation.odds);
    evaluation.scores = evened(seen, evaluation.scores);
    return evaluation;
}

}  // namespace

Cell peak_of(const Grid<double>& values, const CellSet& cells) {
    return *std::max_element(cells.begin(), CellSet::end(),
                             [&](Cell left, Cell right) { return values[left] < values[right]; });
}

Assessment assess(const Observation& seen) {
    const CellSet unmarked = seen.unmarked();
    if (seen.all_sunk() || unmarked.empty()) {
        return {};
    }
    const ai::Evaluation evaluation = steady_evaluation(seen);
    const auto against_peak = [&](const Grid<double>& values, Cell peak, Cell cell) {
        return values[peak] > 0 ? values[cell] / values[peak] : 0;
    };
    const Cell likeliest = peak_of(evaluation.odds, unmarked);
    const Cell favourite = peak_of(evaluation.scores, unmarked);
    Assessment assessment;
    for (const Cell cell : unmarked) {
        assessment.heat[cell] = evaluation.odds[cell];
        assessment.merit[cell] = std::max(against_peak(evaluation.odds, likeliest, cell),
                                          against_peak(evaluation.scores, favourite, cell));
    }
    return assessment;
}

HeatMap heat_map(const Observation& seen) {
    return assess(seen).heat;
}

std::vector<Cell> hint(const Observation& seen, int shots) {
    std::vector<Cell> cells;
    if (seen.all_sunk()) {
        return cells;
    }
    const ai::Evaluation evaluation = steady_evaluation(seen);
    const Grid<double> merit = shots > 1 ? assess(seen).merit : evaluation.scores;
    for (CellSet rest = seen.unmarked(); !rest.empty() && std::ssize(cells) < shots;) {
        const bool first = cells.empty() && !evaluation.targets.empty();
        const Cell cell =
            first ? peak_of(evaluation.scores, evaluation.targets) : peak_of(merit, rest);
        if (!cells.empty() && evaluation.scores[cell] == 0) {
            break;
        }
        cells.push_back(cell);
        rest.erase(cell);
    }
    return cells;
}

}  // namespace seabattle::review
