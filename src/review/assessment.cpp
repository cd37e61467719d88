#include "review/assessment.hpp"

#include <algorithm>
#include <cmath>

#include "rules/symmetry.hpp"

namespace seabattle::review {
namespace {

/// The sampler's dice are fixed, so that a position always gets the same figures.
Random dice_for(const Observation& seen) {
    return Random{derive(Seed{}, "review", seen.shots().size())};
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

/// Large rules get fewer samples, so that no review takes more than a few seconds.
ai::Effort effort_for(const Rules& rules) {
    constexpr double kMost = 8'000;
    constexpr double kFewest = 100;
    constexpr double kCostOfClassic = 100.0 * 100 * 10;
    // A game has about a shot for each cell, and a sample costs by the cell, ship and shape.
    const double cells = rules.size.area();
    double cost = 0;
    for (const Length length : rules.fleet) {
        const auto shapes = static_cast<double>(shapes_of(length, rules.hull).size());
        cost += cells * cells * (rules.hull == Hull::bent ? 2 + shapes / 2 : 1);
    }
    return ai::Effort{static_cast<int>(std::clamp(kMost * kCostOfClassic / cost, kFewest, kMost))};
}

Assessment assessment_of(const Observation& seen, ai::Census census,
                         const ai::Evaluation::Judge& judge) {
    const Grid<double> odds = evened(seen, ai::odds(seen, census));
    HeatMap heat;
    for (const Cell cell : seen.all_sunk() ? CellSet{} : seen.unmarked()) {
        heat[cell] = odds[cell];
    }
    return {heat, {seen, std::move(census), judge}};
}

}  // namespace

Grid<double> evened(const Observation& seen, const Grid<double>& values) {
    if (seen.answers() > 0 || !seen.named().empty()) {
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

Cell peak_of(const Grid<double>& values, const CellSet& cells) {
    return *std::ranges::max_element(cells, {}, [&](Cell cell) { return values[cell]; });
}

Assessment assess(const Observation& seen) {
    return assess(seen, ai::Evaluation::judge_for(seen.rules()));
}

Assessment assess(const Observation& seen, const ai::Evaluation::Judge& judge) {
    const ai::Effort effort = effort_for(seen.rules());
    const ai::Effort of_pilot = std::min(effort, ai::Effort{400});
    const auto assessment_by = [&](ai::Effort spent) {
        Random dice = dice_for(seen);
        return assessment_of(seen, ai::take_careful_census(seen, spent, dice), judge);
    };
    Random random{derive(Seed{}, "pilot", seen.shots().size())};
    ai::Census pilot = ai::take_census(seen, of_pilot, random);
    const bool found = found_fleets(seen, pilot);
    if (pilot.exact || (found && !pilot.crowded)) {
        return pilot.exact || effort == of_pilot ? assessment_of(seen, std::move(pilot), judge)
                                                 : assessment_by(effort);
    }
    // On a crowded board a large census is slow. It is not needed if two small ones agree, and it
    // is hardly better if they contradict each other.
    constexpr double kAgreement = 0.01;
    constexpr double kContradiction = 0.5;
    const Grid<double> decks = pilot.decks();
    double noise = found ? 0 : 1;
    if (found && effort > of_pilot) {
        noise = widest_gap(seen, decks, ai::take_census(seen, of_pilot, random).decks());
    }
    Assessment assessment =
        assessment_by(noise > kAgreement && noise <= kContradiction ? effort : of_pilot);
    assessment.rough = std::max(noise, widest_gap(seen, decks, assessment.heat)) > kContradiction;
    return assessment;
}

}  // namespace seabattle::review
