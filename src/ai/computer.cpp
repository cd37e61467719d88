#include "ai/computer.hpp"

#include "ai/admiral/admiral.hpp"
#include "ai/admiral/hideout.hpp"
#include "ai/simple_levels.hpp"
#include "rules/placement.hpp"

namespace seabattle::ai {

Fleet Computer::place(const Rules& rules) const {
    Random random{derive(seed, "place")};
    switch (level) {
        case Level::sailor: return place_as_sailor(rules, random);
        case Level::admiral: return place_as_admiral(rules, memory, random);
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
        case Level::admiral: return admiral_for(seen.rules(), memory).aim(seen, count, random);
        case Level::captain: break;
    }
    return aim_as_captain(seen, count, random);
}

State state_of(Level level, const Observation& seen) {
    switch (level) {
        case Level::cadet: return State::hunt;
        case Level::sailor: return sailor_state(seen);
        case Level::admiral: return admiral_state(seen);
        case Level::captain: break;
    }
    return Automaton{seen}.state();
}

}  // namespace seabattle::ai
