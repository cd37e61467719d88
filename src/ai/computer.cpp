#include "ai/computer.hpp"

#include "ai/baselines.hpp"
#include "ai/layouts.hpp"
#include "ai/simple_levels.hpp"
#include "rules/placement.hpp"

namespace seabattle::ai {

Fleet Computer::place(const Rules& rules) const {
    Random random{derive(seed, "place")};
    switch (level) {
        case Level::sailor: return place_as_sailor(rules, random);
        case Level::admiral: return annealed_fleet(rules, {.packing = 2}, random);
        case Level::cadet:
        case Level::captain: break;
    }
    return random_fleet(rules, random);
}

std::vector<Cell> Computer::aim(const Observation& seen, int count) const {
    if (seen.all_sunk()) {
        return {};
    }
    Random random{derive(seed, "shoot", seen.shots().size())};
    switch (level) {
        case Level::cadet: return aim_as_cadet(seen, count, random);
        case Level::sailor: return aim_as_sailor(seen, count, random);
        case Level::admiral: return aim_by_posterior(seen, count, random);
        case Level::captain: break;
    }
    return aim_as_captain(seen, count, random);
}

State state_of(Level level, const Observation& seen) {
    return level == Level::cadet ? State::hunt : Automaton{seen}.state();
}

}  // namespace seabattle::ai
