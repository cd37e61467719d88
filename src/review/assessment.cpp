#include "review/assessment.hpp"

#include <algorithm>
#include <cmath>

#include "rules/symmetry.hpp"

namespace seabattle::review {
namespace {

constexpr ai::Effort kPilotEffort{400};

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
    constexpr int kMost = 8'000;
    constexpr double kCostOfClassic = 100.0 * 100 * 10;
    // A game has about a shot for each cell, and a sample costs by the cell and the ship.
    const double cells = rules.size.area();
    const double cost = cells * cells * static_cast<double>(rules.fleet.size()) *
                        (rules.hull == Hull::bent ? 4 : 1);
    return ai::Effort{std::clamp(static_cast<int>(kMost * kCostOfClassic / cost),
                                 static_cast<int>(kPilotEffort), kMost)};
}

Assessment assessment_by(const Observation& seen, ai::Effort effort) {
    Random random = dice_for(seen);
    ai::Census census = ai::take_careful_census(seen, effort, random);
    const Grid<double> odds = evened(seen, ai::odds(seen, census));
    HeatMap heat;
    for (const Cell cell : seen.all_sunk() ? CellSet{} : seen.unmarked()) {
        heat[cell] = odds[cell];
    }
    return {heat, {seen, std::move(census)}};
}

}  // namespace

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

Cell peak_of(const Grid<double>& values, const CellSet& cells) {
    return *std::ranges::max_element(cells, {}, [&](Cell cell) { return values[cell]; });
}

Assessment assess(const Observation& seen) {
    const ai::Effort effort = effort_for(seen.rules());
    Random random{derive(Seed{}, "pilot", seen.shots().size())};
    const ai::Census pilot = ai::take_census(seen, kPilotEffort, random);
    const bool found = found_fleets(seen, pilot);
    if (pilot.exact || (found && !pilot.crowded)) {
        return assessment_by(seen, effort);
    }
    // On a crowded board a large census is slow. It is not needed if two small ones agree, and it
    // is hardly better if they contradict each other.
    constexpr double kAgreement = 0.01;
    constexpr double kContradiction = 0.5;
    const double noise =
        found ? widest_gap(seen, pilot.decks(), ai::take_census(seen, kPilotEffort, random).decks())
              : 1;
    Assessment assessment =
        assessment_by(seen, noise > kAgreement && noise <= kContradiction ? effort : kPilotEffort);
    assessment.rough =
        std::max(noise, widest_gap(seen, pilot.decks(), assessment.heat)) > kContradiction;
    return assessment;
}

}  // namespace seabattle::review
