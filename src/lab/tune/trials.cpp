#include "lab/tune/trials.hpp"

#include <cmath>
#include <map>
#include <set>

#include "ai/computer.hpp"
#include "ai/simulation.hpp"
#include "rules/placement.hpp"

namespace seabattle::tune {

Observation admiral_at(const Fleet& fleet, const Rules& rules, const ai::Memory& memory,
                       Random& random) {
    return ai::sink({ai::Level::admiral, Seed{random.next()}, memory}, rules, fleet);
}

Estimate over_games(const Trial& trial, const std::function<Observation(Random&)>& play) {
    Estimate estimate;
    for (int game = 0; game < trial.games; ++game) {
        Random random{derive(trial.seed, "trial", static_cast<std::uint64_t>(game))};
        estimate.add(static_cast<double>(play(random).shots().size()));
    }
    return estimate;
}

Estimate shots_against(const Opponent& opponent, int known, const Trial& trial) {
    return over_games(trial, [&](Random& random) {
        const Fleet fleet = opponent.place(trial.rules, random);
        ai::Memory memory;
        for (int game = 0; game < known; ++game) {
            memory.add({trial.rules, opponent.place(trial.rules, random)});
        }
        return admiral_at(fleet, trial.rules, memory, random);
    });
}

Estimate shots_at_old_fleet(int known, const Trial& trial) {
    return over_games(trial, [&](Random& random) {
        const Fleet fleet = random_fleet(trial.rules, random);
        const Observation blank{trial.rules};
        ai::Memory memory;
        for (int game = 0; game < known; ++game) {
            memory.add(
                ai::Encounter::from(admiral_at(fleet, trial.rules, memory, random), blank, fleet));
        }
        return admiral_at(fleet, trial.rules, memory, random);
    });
}

Estimate shots_of_a_reader(int known, const Trial& trial) {
    return over_games(trial, [&](Random& random) {
        ai::Computer admiral{ai::Level::admiral};
        const Observation blank{trial.rules};
        Observation seen = blank;
        for (int game = 0; game <= known; ++game) {
            admiral.seed = Seed{random.next()};
            seen = ai::sink_in_reading_order(trial.rules, admiral.place(trial.rules));
            admiral.memory.add(ai::Encounter::from(blank, seen, std::nullopt));
        }
        return seen;
    });
}

Variety variety_of(ai::Level level, const Opponent& opponent, const Trial& trial) {
    Random random{derive(trial.seed, "variety")};
    const Fleet fleet = opponent.place(trial.rules, random);
    std::map<Cell, double> first_shots;
    std::set<std::vector<Cell>> openings;
    for (int game = 0; game < trial.games; ++game) {
        const ai::Shooter shooter = ai::Computer{level, Seed{random.next()}}.shooter(trial.rules);
        std::vector<Cell> opening;
        ai::fire_until_sunk(trial.rules, fleet, [&](const Observation& seen) {
            return opening.size() < 10
                       ? std::vector{opening.emplace_back(shooter(seen, 1).cells.at(0))}
                       : std::vector<Cell>{};
        });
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
