#include "review/waste.hpp"

#include <algorithm>

#include "ai/portable_math.hpp"
#include "review/forecast.hpp"

namespace seabattle::review {
namespace {

// A cell that falls short of the best by some share wastes that share to a power. The more of the
// water best play searches anyway, the higher the power, since a poor cell is then often only one
// that came too early. These are fitted to the real extra shots of twelve players under fourteen
// rule sets.
constexpr double kPowerInASearch = 1;
constexpr double kPowerForAllWater = 4;
constexpr double kPowerInAChase = 4;
/// Admiral's scores are no finer than this.
constexpr double kLeeway = 1.28;
/// A salvo may leave a lead that is less likely until its answers are in.
constexpr double kUrgentLead = 0.5;

/// The share of the water among the live cells that best play would fire at.
double share_searched(const Observation& seen, int live) {
    double misses = 0;
    for (double count = 0; const double chance : forecast_misses(seen, {ai::Level::admiral})) {
        misses += chance * count++;
    }
    const int water = live - (seen.rules().decks() - seen.hits().size());
    return std::min(misses / std::max(water, 1), 1.0);
}

double raised(double share, double power) {
    constexpr double kNothing = 1e-3;
    if (share >= 1) {
        return 1;
    }
    return share < kNothing ? 0 : std::min(ai::portable_exp(power * ai::portable_log(share)), 1.0);
}

double highest(const Grid<double>& values, const CellSet& cells) {
    return cells.empty() ? 0 : values[peak_of(values, cells)];
}

}  // namespace

Choices weigh_choices(const Observation& seen, const ai::Evaluation& evaluation, bool opens) {
    const CellSet& live = evaluation.live();
    Choices choices;
    if (live.empty()) {
        return choices;
    }
    const CellSet clues = seen.hits() | seen.named() | seen.open_nears().with_neighbours();
    Grid<double> chased;
    for (const auto& [ship, chance] : evaluation.census().placements) {
        const CellSet decks = ship.cells();
        for (const Cell cell : decks& live) {
            choices.chance[cell] += chance;
            chased[cell] += decks.meets(clues) ? chance : 0;
        }
    }
    Grid<double> scores = evaluation.scores();
    if (opens) {
        choices.chance = evened(seen, choices.chance);
        scores = evened(seen, scores);
    }
    for (const Cell cell : live) {
        if (chased[cell] > 0 && 2 * chased[cell] >= choices.chance[cell]) {
            choices.leads.insert(cell);
        }
    }
    const double likeliest = highest(choices.chance, live);
    const double of_search = highest(choices.chance, live - choices.leads);
    if (highest(chased, live) > (opens ? 0 : kUrgentLead)) {
        choices.strays = seen.unshot() - choices.leads - evaluation.targets();
    }
    choices.favourite = peak_of(scores, evaluation.targets());

    const double power = kPowerInASearch + kPowerForAllWater * share_searched(seen, live.size());
    for (const Cell cell : seen.unshot()) {
        const bool lead = choices.leads.contains(cell);
        const double best = lead ? likeliest : of_search;
        // The likeliest cell is not the only good one, since another may tell more.
        const double merit = std::max(best > 0 ? choices.chance[cell] / best : 0,
                                      kLeeway * scores[cell] / scores[*choices.favourite]);
        const double waste = raised(1 - merit, lead ? kPowerInAChase : power);
        choices.waste[cell] =
            waste + (choices.strays.contains(cell) ? kWasteOfStraying * (1 - waste) : 0);
    }
    return choices;
}

}  // namespace seabattle::review
