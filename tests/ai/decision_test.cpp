#include "ai/decision.hpp"

#include "ai/games.hpp"
#include "support/catch.hpp"

namespace seabattle::testing {
namespace {

using Plan = ai::Reason::Plan;

TEST_CASE("A decision tells its state and its reason") {
    using ai::Level;
    using ai::State;
    const auto check = [](Level level, std::string_view shots, State state,
                          const ai::Reason& reason) {
        const ai::Decision decision =
            ai::Computer{level, Seed{1}}.decide(position("classic", shots), 1);
        CAPTURE(ai::kLevelWords.name(level), shots);
        CHECK(decision.state == state);
        CHECK(decision.reason == reason);
    };
    check(Level::parrot, "C3 hit", State::hunt, {Plan::at_random});
    check(Level::cadet, "C3 hit, C4 hit", State::hunt, {Plan::at_random});
    check(Level::sailor, "", State::hunt, {Plan::search});
    check(Level::captain, "", State::hunt, {.plan = Plan::hunt_longest, .ship = Length{4}});
    check(Level::captain, "A1 hit, A2 hit, A3 hit, A4 sunk A1-A4", State::hunt,
          {.plan = Plan::hunt_longest, .ship = Length{3}});
    check(Level::commodore, "", State::hunt, {Plan::weigh_fleets});
    check(Level::admiral, "", State::hunt, {Plan::weigh_fleets});
    for (const Level level : {Level::sailor, Level::captain, Level::commodore, Level::admiral}) {
        check(level, "C3 hit", State::direction, {Plan::try_side, at("C3")});
        check(level, "C3 hit, C4 hit, C2 miss", State::destroy, {Plan::follow_line, at("C4")});
    }
}

TEST_CASE("Parrot fires at proven water as readily as anywhere, and Cadet never does") {
    const Observation seen = position("size=5x5 fleet=3,1", "B2 hit, C2 hit, D2 sunk B2-D2");
    const CellSet proven = seen.unshot() - seen.unmarked();
    REQUIRE(proven.size() == 12);
    const auto wasted_by = [&](ai::Level level) {
        return mean_of(400, [&](Seed seed) {
            const Cell cell = ai::Computer{level, seed}.aim(seen, 1).at(0);
            REQUIRE(seen.unshot().contains(cell));
            return proven.contains(cell) ? 1 : 0;
        });
    };
    CHECK(wasted_by(ai::Level::parrot) == Approx(12.0 / 22).margin(0.08));
    CHECK(wasted_by(ai::Level::cadet) == 0);
}

}  // namespace
}  // namespace seabattle::testing
