#include "review/win_chance.hpp"

#include <algorithm>
#include <cmath>

#include "ai/deductions.hpp"
#include "review/forecast.hpp"

namespace seabattle::review {
namespace {

/// One side's task in the race.
struct Runner {
    /// The chance of each number of misses still to come.
    std::vector<double> misses;
    int decks_to_hit = 0;
    int ships_to_sink = 0;
};

/// The forecast knows plain shots only, so it is cut by about what each charge saves Admiral.
std::vector<double> less_weapons(std::vector<double> misses, const Observation& seen,
                                 const Arms& arms) {
    constexpr ByWeapon<double> kSaved{{1.5, 4, 1, 2.5}};
    double saved = 0;
    for (const Weapon weapon : kWeaponWords.values()) {
        const bool may_gain = seen.ships_until_ripe() > 0 && rewards_waiting(weapon);
        saved += kSaved[weapon] * arms.charges[weapon] * (may_gain ? 1.5 : 1);
    }
    for (auto left = std::lround(saved); left > 0 && misses.size() > 1; --left) {
        misses[1] += misses[0];
        misses.erase(misses.begin());
    }
    return misses;
}

Runner runner_of(const Standing& standing, Side side) {
    const Observation& seen = standing.seen[side];
    const Matchup matchup{standing.levels[side].value_or(ai::Level::captain),
                          standing.levels[other(side)]};
    return {less_weapons(forecast_misses(seen, matchup), seen, standing.arms(side)),
            seen.rules().decks() - seen.hits().size(),
            std::max(1, static_cast<int>(ai::deduce(seen).afloat.size()))};
}

/// The chance that the mover has at most `allowance` more misses to come than the other.
double chance_within(const Runner& mover, const Runner& waiter, int allowance) {
    double chance = 0;
    double mover_done = 0;
    int counted = 0;
    for (int misses = 0; misses < std::ssize(waiter.misses); ++misses) {
        for (; counted <= misses + allowance && counted < std::ssize(mover.misses); ++counted) {
            mover_done += mover.misses[static_cast<std::size_t>(counted)];
        }
        chance += waiter.misses[static_cast<std::size_t>(misses)] * mover_done;
    }
    return chance;
}

/// A side under salvo rules, whose targets are taken to sink at an even pace.
struct Gunner {
    int ships_to_sink = 0;
    int shots_needed = 0;
    int fired = 0;

    [[nodiscard]] bool done() const { return fired >= shots_needed; }
    [[nodiscard]] int targets_afloat() const {
        return ships_to_sink - ships_to_sink * fired / shots_needed;
    }
};

bool outguns(Gunner mover, Gunner waiter) {
    for (;;) {
        mover.fired += waiter.targets_afloat();
        if (mover.done()) {
            return true;
        }
        waiter.fired += mover.targets_afloat();
        if (waiter.done()) {
            return false;
        }
    }
}

double chance_by_salvo(const Runner& mover, const Runner& waiter) {
    const auto gunner = [](const Runner& runner, std::size_t misses) {
        return Gunner{runner.ships_to_sink, runner.decks_to_hit + static_cast<int>(misses)};
    };
    double chance = 0;
    for (std::size_t own = 0; own < mover.misses.size(); ++own) {
        for (std::size_t theirs = 0; theirs < waiter.misses.size(); ++theirs) {
            if (outguns(gunner(mover, own), gunner(waiter, theirs))) {
                chance += mover.misses[own] * waiter.misses[theirs];
            }
        }
    }
    return chance;
}

double mover_chance(Turn turn, const Runner& mover, const Runner& waiter) {
    switch (turn) {
        case Turn::again: return chance_within(mover, waiter, 0);
        case Turn::one:
            return chance_within(mover, waiter, waiter.decks_to_hit - mover.decks_to_hit);
        case Turn::salvo: break;
    }
    return chance_by_salvo(mover, waiter);
}

}  // namespace

Standing opening_of(const game::Game& game) {
    return {{Observation{game.rules()}, Observation{game.rules().mirrored()}},
            {game.level(Side::home), game.level(Side::away)},
            game.first()};
}

void advance(Standing& standing, const game::Game& game, std::size_t volley) {
    const std::vector<Volley>& volleys = game.log().volleys();
    volleys.at(volley).record_in(standing.seen[volleys[volley].shooter]);
    for (const Cell deck : volleys[volley].named) {
        standing.seen[other(volleys[volley].shooter)].record_naming(deck);
    }
    standing.to_move = volley + 1 < volleys.size() ? volleys[volley + 1].shooter : game.to_move();
}

double home_chance(const Standing& standing) {
    if (standing.seen.home.all_sunk() || standing.seen.away.all_sunk()) {
        return standing.seen.home.all_sunk() ? 1 : 0;
    }
    const double chance =
        mover_chance(standing.seen.home.rules().turn, runner_of(standing, standing.to_move),
                     runner_of(standing, other(standing.to_move)));
    // A model can be wrong, so it is never quite sure.
    constexpr double kDoubt = 0.001;
    return std::clamp(standing.to_move == Side::home ? chance : 1 - chance, kDoubt, 1 - kDoubt);
}

}  // namespace seabattle::review
