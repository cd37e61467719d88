#include "tune/shelter_training.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>

#include "ai/admiral/hideout.hpp"
#include "ai/baselines.hpp"
#include "ai/portable_math.hpp"
#include "ai/simple_levels.hpp"

namespace seabattle::tune {
namespace {

constexpr int kFleetsAStep = 100;
constexpr int kStepsAReport = 50;
constexpr double kFirstStepSize = 0.04;
/// Pulls the instincts toward none. Sharper ones cost a stranger more, but a regular learns them.
constexpr double kDecay = 0.3;

/// A shooter that the fleets are tried against.
struct Search {
    std::string_view name;
    std::vector<Cell> (*aim)(const Observation&, int, Random&);
    /// Games at each fleet: more for a quick shooter.
    int games;
    /// The share of games that Admiral may lose to it.
    double tolerated;
    /// The share that it has lately been losing.
    double lost = tolerated;
};

/// Roughly, the chance that Admiral needs more shots than its rival.
double chance_of_losing_to(double shots, double par) {
    constexpr double kSpread = 3.6;
    return 1 / (1 + ai::portable_exp((shots - par) / kSpread));
}

/// How much better than usual a fleet holds out. The search that is furthest past its tolerance
/// counts most, or the one-deckers would all hide from one search and be easy for the other.
double advantage_of(const Fleet& fleet, const Rules& rules, double par, Search& search,
                    Scoreboard& board, Random& random) {
    constexpr double kMemory = 2'000;
    const auto aim = [&](const Observation& seen) { return search.aim(seen, 1, random).at(0); };
    double lost = 0;
    for (int game = 0; game < search.games; ++game) {
        const auto shots = static_cast<double>(shots_at(fleet, rules, aim).size());
        board[std::string{search.name}].add(shots);
        lost += chance_of_losing_to(shots, par) / search.games;
    }
    const double excess = search.lost / search.tolerated;
    const double advantage = (search.lost - lost) * excess * excess * excess / search.tolerated;
    search.lost += (lost - search.lost) / kMemory;
    return advantage;
}

/// Calls `visit` with the same part of each of the instincts.
template <typename Visit, typename... Alike>
void for_each_part(Visit visit, Alike&... instincts) {
    for (std::size_t boat = 0; boat < ai::Instincts{}.size(); ++boat) {
        for (std::size_t part = 0; part < ai::Surroundings{}.size(); ++part) {
            visit(instincts.at(boat).at(part)...);
        }
    }
}

}  // namespace

// Policy gradient, with RMSProp for the steps.
ai::Instincts train_instincts(const Trial& trial, double par,
                              const std::function<void(int, const Scoreboard&)>& report) {
    std::array searches{Search{"captain", ai::aim_as_captain, 4, 0.125},
                        Search{"posterior", ai::aim_by_posterior, 1, 0.23}};
    Random random{derive(trial.seed, "shelter")};
    ai::Instincts instincts{};
    // Identical instincts would stay so, and the best fleets mix them.
    instincts.front().at(2) = 0.5;
    ai::Instincts mean_squares{};
    Scoreboard board;
    const int steps = std::max(trial.games / kFleetsAStep, 1);
    for (int step = 1; step <= steps; ++step) {
        ai::Instincts slopes{};
        for (int tried = 0; tried < kFleetsAStep; ++tried) {
            const ai::Shelter shelter = ai::shelter_boats(
                trial.rules, ai::place_as_admiral(trial.rules, {}, random), instincts, {}, random);
            double advantage = 0;
            for (Search& search : searches) {
                advantage += advantage_of(shelter.fleet, trial.rules, par, search, board, random);
            }
            for_each_part([&](double& slope, double part) { slope += advantage * part; }, slopes,
                          shelter.surprise);
        }
        const double size = kFirstStepSize * (steps - step + 1) / steps;
        for_each_part(
            [&](double& liking, double& mean_square, double sum) {
                const double slope = sum / kFleetsAStep - kDecay * liking;
                mean_square += (slope * slope - mean_square) / std::min(step, 50);
                liking += size * slope / std::sqrt(mean_square + 1e-9);
            },
            instincts, mean_squares, slopes);
        if (step % kStepsAReport == 0 || step == steps) {
            report(step * kFleetsAStep, std::exchange(board, {}));
        }
    }
    return instincts;
}

}  // namespace seabattle::tune
