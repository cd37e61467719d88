#include "ai/computer.hpp"

#include "ai/simple_levels.hpp"
#include "rules/placement.hpp"

namespace seabattle::ai {

Fleet Computer::place(const Rules& rules) const {
    Random random{derive(seed, "place")};
    return random_fleet(rules, random);
}

std::vector<Cell> Computer::aim(const Observation& seen, int count) const {
    if (seen.all_sunk()) {
        return {};
    }
    Random random{derive(seed, "shoot", seen.shots().size())};
    switch (level) {
        case Level::cadet: return aim_as_cadet(seen, count, random);
        case Level::captain: break;
    }
    return aim_as_captain(seen, count, random);
}

State state_of(Level level, const Observation& seen) {
    return level == Level::cadet ? State::hunt : Automaton{seen}.state();
}

}  // namespace seabattle::ai
