#include "ai/automaton.hpp"

#include <string>

#include "ai/computer.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace seabattle::testing {
namespace {

using ai::Automaton;
using ai::State;

Automaton automaton_after(std::string_view rules, std::string_view shots) {
    const Observation seen = position(rules, shots);
    const ai::Deductions known = ai::deduce(seen);
    return Automaton::after(seen, known, known.open);
}

TEST_CASE("The automaton starts in hunt, and a miss keeps it there") {
    CHECK(automaton_after("classic", "").targets.size() == 100);
    const Automaton automaton = automaton_after("classic", "E5 miss");
    CHECK(automaton.state == State::hunt);
    CHECK(automaton.targets == Rules{}.board() - cells("E5"));
}

TEST_CASE("Captain's hunt skips the cells that the longest ship afloat could not cover") {
    const auto hunted = [](std::string_view rules, const std::string& shots) {
        const Observation seen = position(rules, shots);
        CellSet targets;
        for (std::uint64_t seed = 0; seed < 1'000; ++seed) {
            targets.insert(ai::Computer{ai::Level::captain, Seed{seed}}.aim(seen, 1).at(0));
        }
        return targets;
    };
    const std::string corner = "C1 miss, A3 miss, C2 miss, B3 miss";
    CHECK_FALSE(hunted("classic", corner).meets(cells("A1 B1 A2 B2")));
    CHECK(hunted("fleet=3,2", corner + ", J1 hit, J2 hit, J3 sunk J1-J3")
              .includes(cells("A1 B1 A2 B2")));
}

TEST_CASE("A lead outside the live cells is dropped") {
    const Observation seen = position("classic", "E5 hit, F5 hit");
    const ai::Deductions known = ai::deduce(seen);
    CHECK(Automaton::after(seen, known, known.open - cells("D5")).targets == cells("G5"));
    CHECK(Automaton::after(seen, known, known.open - cells("D5 G5")).state == State::hunt);
}

TEST_CASE("A hit leads from hunt to direction, and a sunk one-decker does not") {
    const Automaton automaton = automaton_after("classic", "E5 hit");
    CHECK(automaton.state == State::direction);
    CHECK(automaton.targets == cells("E4 D5 F5 E6"));
    CHECK(automaton_after("classic", "A1 hit").targets == cells("B1 A2"));
    CHECK(automaton_after("classic", "E5 sunk E5").state == State::hunt);
}

TEST_CASE("A miss in direction leaves the other sides") {
    const Automaton automaton = automaton_after("classic", "E5 hit, E4 miss");
    CHECK(automaton.state == State::direction);
    CHECK(automaton.targets == cells("D5 F5 E6"));
}

TEST_CASE("A second hit leads to destroy, or to hunt if it sinks") {
    const Automaton automaton = automaton_after("classic", "E5 hit, F5 hit");
    CHECK(automaton.state == State::destroy);
    CHECK(automaton.targets == cells("D5 G5"));
    CHECK(automaton_after("classic", "E5 hit, F5 sunk E5-F5").state == State::hunt);
}

TEST_CASE("Destroy turns to the other end after a miss, and hunts once the ship is sunk") {
    const std::string line = "E5 hit, F5 hit, G5 miss";
    CHECK(automaton_after("classic", line).state == State::destroy);
    CHECK(automaton_after("classic", line).targets == cells("D5"));
    CHECK(automaton_after("classic", line + ", D5 hit").targets == cells("C5"));
    const Automaton done = automaton_after("classic", line + ", D5 sunk D5-F5");
    CHECK(done.state == State::hunt);
    CHECK_FALSE(done.targets.meets(cells("C5 C4 E4 G6")));
}

TEST_CASE("When a ship sinks, another that is wounded is taken up") {
    const Automaton automaton = automaton_after("classic", "A1 hit, J10 hit, A2 sunk A1-A2");
    CHECK(automaton.state == State::direction);
    CHECK(automaton.targets == cells("J9 I10"));
}

TEST_CASE("Unannounced, a run is complete once it is as long as the longest ship afloat") {
    const std::string three = "C3 hit, D3 hit, E3 hit";
    CHECK(automaton_after("silent", three).targets == cells("B3 F3"));
    const Automaton automaton = automaton_after("silent", three + ", F3 hit");
    CHECK(automaton.state == State::hunt);
    CHECK_FALSE(automaton.targets.meets(cells("B3 G3")));
}

TEST_CASE("Unannounced, a run is complete once it is closed at both ends") {
    CHECK(automaton_after("silent", "C3 hit, D3 hit, E3 miss").state == State::destroy);
    CHECK(automaton_after("silent", "C3 hit, D3 hit, E3 miss, B3 miss").state == State::hunt);
    CHECK(automaton_after("silent", "A3 hit, B3 hit, C3 miss").state == State::hunt);
}

TEST_CASE("Unannounced, a lone hit is complete once it is closed on all four sides") {
    const std::string three_sides = "E5 hit, E4 miss, E6 miss, D5 miss";
    CHECK(automaton_after("silent", three_sides).targets == cells("F5"));
    CHECK(automaton_after("silent", three_sides + ", F5 miss").state == State::hunt);
}

TEST_CASE("Unannounced, a hit stays in hunt when only one-deckers are left") {
    CHECK(automaton_after("fleet=2,1,1 sunk=silent", "A1 hit, A2 hit, E5 hit").state ==
          State::hunt);
}

TEST_CASE("Unannounced, a second hit ends the ship when nothing over two decks is left") {
    const std::string shots = "A1 hit, A2 hit, A3 hit, E5 hit";
    CHECK(automaton_after("fleet=3,2,2 sunk=silent", shots).state == State::direction);
    CHECK(automaton_after("fleet=3,2,2 sunk=silent", shots + ", E6 hit").state == State::hunt);
}

TEST_CASE("Unannounced, no fourth deck is tried once the four-decker is gone") {
    const Automaton automaton =
        automaton_after("silent", "A1 hit, A2 hit, A3 hit, A4 hit, E5 hit, F5 hit, G5 hit");
    CHECK(automaton.state == State::hunt);
    CHECK_FALSE(automaton.targets.meets(cells("D5 H5")));
}

TEST_CASE("Where ships may touch, a line closed at both ends goes back to direction") {
    const Automaton automaton = automaton_after("western", "E5 hit, F5 hit, G5 miss, D5 miss");
    CHECK(automaton.state == State::direction);
    CHECK(automaton.targets == cells("E4 F4 E6 F6"));
}

TEST_CASE("Where ships may touch, a hit that a sinking does not explain is followed up") {
    const Automaton automaton = automaton_after("western", "E5 hit, F5 hit, G5 sunk 2");
    CHECK(automaton.state == State::direction);
    CHECK(automaton.targets == cells("E4 D5 E6"));
}

}  // namespace
}  // namespace seabattle::testing
