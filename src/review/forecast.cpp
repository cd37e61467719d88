#include "review/forecast.hpp"

#include <algorithm>
#include <cmath>

#include "ai/deductions.hpp"
#include "ai/portable_math.hpp"
#include "review/forecast_weights.hpp"

namespace seabattle::review {
namespace {

/// From 0 towards 1 as the count grows, passing one half at `half`.
double saturated(double count, double half) {
    return count / (count + half);
}

double flag(bool set) {
    return set ? 1 : 0;
}

int count_runs(CellSet hits) {
    int runs = 0;
    for (; !hits.empty(); ++runs) {
        hits -= joined_to(hits.first(), hits);
    }
    return runs;
}

std::vector<double> beta_binomial(int trials, double alpha, double beta) {
    std::vector<double> chances{1};
    for (int trial = 0; trial < trials; ++trial) {
        chances[0] *= (beta + trial) / (alpha + beta + trial);
    }
    for (int count = 0; count < trials; ++count) {
        const int rest = trials - count;
        chances.push_back(chances.back() * rest * (alpha + count) /
                          ((count + 1) * (beta + rest - 1)));
    }
    return chances;
}

}  // namespace

int water_left(const Observation& seen) {
    return std::max(0, seen.unmarked().size() + seen.hits().size() - seen.rules().decks());
}

Features features_of(const Observation& seen, const Matchup& matchup) {
    const Rules& rules = seen.rules();
    const ai::Deductions known = ai::deduce(seen);
    const std::vector<Length> afloat = known.afloat.empty() ? rules.fleet : known.afloat;
    const auto ships = [&](int decks) {
        return static_cast<double>(std::ranges::count(afloat, Length{decks}));
    };
    const double unmarked = std::max(1, seen.unmarked().size());
    const auto room_for = [&](Length length) {
        return coverable(known.open, length, rules.hull).size() / unmarked;
    };
    const auto all_ships = static_cast<double>(afloat.size());
    const double runs = count_runs(known.wounded | known.named);
    const double unfound = std::max(0.0, all_ships - runs);
    const double decks = rules.decks() - seen.hits().size();
    return {
        1,
        saturated(ships(1), 2),
        saturated(ships(2), 2),
        saturated(all_ships - ships(1) - ships(2), 2),
        1.0 / afloat.back().decks(),
        saturated(unfound, 2),
        flag(unfound == 0),
        saturated(runs, 1),
        saturated((known.wounded | known.named).size() - runs, 2),
        std::min(1.0, decks / unmarked),
        saturated(water_left(seen), 20),
        room_for(afloat.front()),
        room_for(afloat.back()),
        room_for(Length{2}),
        (flag(rules.touch == Touch::none) + flag(rules.touch != Touch::free)) / 2,
        flag(rules.sinking == Sinking::silent),
        flag(rules.turn == Turn::salvo),
        flag(matchup.shooter == ai::Level::cadet),
        flag(matchup.shooter == ai::Level::sailor),
        flag(matchup.shooter == ai::Level::commodore),
        flag(matchup.shooter == ai::Level::admiral),
        // The other levels place uniformly.
        flag(matchup.hider == ai::Level::sailor),
        flag(matchup.hider == ai::Level::commodore),
        flag(matchup.hider == ai::Level::admiral),
        flag(rules.miss == Miss::nearby),
        saturated(known.open_nears.size(), 1),
        flag(rules.hull == Hull::bent),
        saturated(rules.mines - seen.mines().size(), 2),
    };
}

Neurons Forecaster::excite(const Features& features) const {
    Neurons neurons{1};
    for (std::size_t index = 0; index < kNeuronCount; ++index) {
        const double input = dot(hidden[index], features);
        neurons[index + 1] = input / std::sqrt(1 + input * input);
    }
    return neurons;
}

double shape_from(double output) {
    // Within these bounds no product in beta_binomial() underflows, even on the largest board.
    return ai::portable_exp(std::clamp(output, -5.5, 5.5));
}

std::vector<double> forecast_misses(const Observation& seen, const Matchup& matchup) {
    if (matchup.shooter == ai::Level::parrot && !seen.all_sunk()) {
        const int decks = seen.rules().decks() - seen.hits().size();
        return beta_binomial(std::max(0, seen.unshot().size() - decks), decks, 1);
    }
    const Neurons neurons = kFittedNetwork.excite(features_of(seen, matchup));
    return beta_binomial(water_left(seen), shape_from(dot(kFittedNetwork.alpha, neurons)),
                         shape_from(dot(kFittedNetwork.beta, neurons)));
}

}  // namespace seabattle::review
