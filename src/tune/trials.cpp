#include "tune/trials.hpp"

#include <cmath>
#include <map>
#include <set>

#include "ai/admiral/admiral.hpp"
#include "ai/computer.hpp"
#include "rules/placement.hpp"

namespace seabattle::tune {
namespace {

/// The mean of `shots` over the trial's games, each with dice of its own.
Estimate over_games(const Trial& trial, const std::function<std::size_t(Random&)>& shots) {
    Estimate estimate;
    for (int game = 0; game < trial.games; ++game) {
        Random random{derive(trial.seed, "trial", static_cast<std::uint64_t>(game))};
        estimate.add(static_cast<double>(shots(random)));
    }
    return estimate;
}

/// Reads the memory once for the game, which Computer::aim() does for each shot.
std::size_t admiral_shots(const Fleet& fleet, const Rules& rules, const ai::Memory& memory,
                          Random& random) {
    const ai::Admiral admiral = ai::admiral_for(rules, memory);
    const auto aim = [&](const Observation& seen) { return admiral.aim(seen, 1, random).at(0); };
    return shots_at(fleet, rules, aim).size();
}

}  // namespace

std::vector<Cell> shots_at(const Fleet& fleet, const Rules& rules, const Gunner& gunner, int most) {
    std::vector<Cell> shots;
    for (Observation seen{rules}; !seen.all_sunk() && std::ssize(shots) < most;) {
        const Cell cell = shots.emplace_back(gunner(seen));
        seen.record({cell, answer_shot(rules, fleet, seen.hits(), cell)});
    }
    return shots;
}

void Estimate::add(double value) {
    ++count_;
    sum_ += value;
    squares_ += value * value;
}

double Estimate::standard_error() const {
    return std::sqrt((squares_ / count_ - mean() * mean()) / (count_ - 1));
}

Estimate shots_against(const Opponent& opponent, int known, const Trial& trial) {
    return over_games(trial, [&](Random& random) {
        const Fleet fleet = opponent.place(trial.rules, random);
        ai::Memory memory;
        for (int game = 0; game < known; ++game) {
            memory.add({trial.rules, opponent.place(trial.rules, random)});
        }
        return admiral_shots(fleet, trial.rules, memory, random);
    });
}

Estimate shots_at_old_fleet(int known, const Trial& trial) {
    return over_games(trial, [&](Random& random) {
        const Fleet fleet = random_fleet(trial.rules, random);
        const ai::Memory memory{{static_cast<std::size_t>(known), {trial.rules, fleet}}};
        return admiral_shots(fleet, trial.rules, memory, random);
    });
}

Estimate shots_of_a_reader(int known, const Trial& trial) {
    const auto read = [](const Observation& seen) { return seen.unmarked().first(); };
    return over_games(trial, [&](Random& random) {
        ai::Computer admiral{ai::Level::admiral};
        std::vector<Cell> shots;
        for (int game = 0; game <= known; ++game) {
            admiral.seed = Seed{random.next()};
            shots = shots_at(admiral.place(trial.rules), trial.rules, read);
            admiral.memory.add({trial.rules, std::nullopt, shots});
        }
        return shots.size();
    });
}

Variety variety_of(ai::Level level, const Opponent& opponent, const Trial& trial) {
    Random random{derive(trial.seed, "variety")};
    const Fleet fleet = opponent.place(trial.rules, random);
    std::map<Cell, double> first_shots;
    std::set<std::vector<Cell>> openings;
    for (int game = 0; game < trial.games; ++game) {
        const ai::Computer computer{level, Seed{random.next()}};
        const auto aim = [&](const Observation& seen) { return computer.aim(seen, 1).at(0); };
        const std::vector<Cell> opening = shots_at(fleet, trial.rules, aim, 10);
        first_shots[opening.front()] += 1.0 / trial.games;
        openings.insert(opening);
    }
    Variety variety{.distinct_openings = openings.size()};
    for (const auto& [cell, share] : first_shots) {
        variety.entropy -= share * std::log2(share);
    }
    return variety;
}

}  // namespace seabattle::tune
