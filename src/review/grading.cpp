#include "review/grading.hpp"

#include <algorithm>

namespace seabattle::review {
namespace {

/// The likeliest of the best cells, which makes the plainest advice.
std::optional<Cell> better_among(const CellSet& cells, const Choices& choices) {
    CellSet best;
    for (const Cell cell : cells) {
        if (grade_of(choices.waste[cell]) == Grade::best) {
            best.insert(cell);
        }
    }
    return best.empty() ? std::nullopt : std::optional{peak_of(choices.chance, best)};
}

Judgement judge_cell(const Observation& seen, const Assessment& assessment, const Choices& choices,
                     Cell cell, const CellSet& passed_over) {
    // It takes no sample to know proven water.
    if (assessment.rough && !seen.proven_water().contains(cell)) {
        return {Grade::ungraded, {Grounds::Kind::too_few_samples}};
    }
    const double waste = choices.waste[cell];
    const std::optional<Cell> better = better_among(passed_over, choices);
    if (grade_of(waste) == Grade::best || !better) {
        return {Grade::best, praise(seen, assessment, choices, cell)};
    }
    Judgement judgement{grade_of(waste), blame(seen, assessment, choices, cell, *better), waste,
                        better};
    if (judgement.reason.kind == Grounds::Kind::left_wounded ||
        judgement.reason.kind == Grounds::Kind::left_named) {
        // One such shot may cost little, but it is the habit that costs a beginner most.
        judgement.grade = std::max(judgement.grade, Grade::inaccurate);
    } else if (judgement.grade == Grade::good) {
        judgement.reason = {Grounds::Kind::near_best};
    }
    return judgement;
}

}  // namespace

Grade grade_of(double waste) {
    constexpr std::array kBorders{0.02, 0.2, 0.5};
    return static_cast<Grade>(
        std::ranges::count_if(kBorders, [&](double border) { return waste >= border; }));
}

std::vector<Judgement> judge(const Observation& seen, const Assessment& assessment,
                             std::span<const Cell> volley) {
    CellSet left;
    for (const Cell cell : volley) {
        left.insert(cell);
    }
    const CellSet passed_over = seen.unshot() - left;
    std::vector<Judgement> judgements(volley.size());
    ai::Evaluation evaluation = assessment.evaluation;
    for (bool opens = true; !left.empty(); opens = false) {
        const Choices choices = weigh_choices(seen, evaluation, opens);
        const Cell cell = *std::ranges::min_element(left, [&](Cell one, Cell other) {
            return std::pair{choices.waste[one], one != choices.favourite} <
                   std::pair{choices.waste[other], other != choices.favourite};
        });
        judgements[static_cast<std::size_t>(std::ranges::find(volley, cell) - volley.begin())] =
            judge_cell(seen, assessment, choices, cell, passed_over & evaluation.live());
        left.erase(cell);
        if (!left.empty()) {
            evaluation.allow_for(cell);
        }
    }
    return judgements;
}

std::vector<Cell> hint(const Observation& seen, const Assessment& assessment, int shots) {
    std::vector<Cell> cells;
    ai::Evaluation evaluation = assessment.evaluation;
    while (!seen.all_sunk() && std::ssize(cells) < shots && !evaluation.live().empty()) {
        cells.push_back(weigh_choices(seen, evaluation, cells.empty()).favourite.value());
        evaluation.allow_for(cells.back());
    }
    return cells;
}

}  // namespace seabattle::review
