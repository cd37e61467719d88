#include "ai/admiral/admiral.hpp"

#include <map>

#include "ai/families.hpp"
#include "ai/games.hpp"
#include "rules/placement.hpp"
#include "support/catch.hpp"

namespace seabattle::testing {
namespace {

ai::Computer admiral_with(const ai::Memory& memory, Seed seed) {
    return {ai::Level::admiral, seed, memory};
}

ai::State admiral_state(const Observation& seen) {
    return admiral_with({}, Seed{}).decide(seen, 1).state;
}

ai::Memory memory_of(int games, const std::function<Fleet()>& next_fleet) {
    ai::Memory memory;
    for (int game = 0; game < games; ++game) {
        memory.add({Rules{}, next_fleet()});
    }
    return memory;
}

/// The chance that Admiral gives to a deck in each cell.
Grid<double> belief_of(const Observation& seen, const ai::Memory& memory) {
    Random random{Seed{1}};
    ai::Census census = ai::take_census(seen, ai::Effort{5'000}, random);
    census.placements = ai::Prior{seen.rules(), memory}.applied_to(seen, census.placements);
    return census.decks();
}

double sum_over(const CellSet& area, const Grid<double>& values) {
    double sum = 0;
    for (const Cell cell : area) {
        sum += values[cell];
    }
    return sum;
}

TEST_CASE("The portable path plays the same moves as the native one") {
    const Rules rules =
        parse_rules(GENERATE("classic", "salvo", "silent", "size=13x12 fleet=5,3,2"));
    const ai::Admiral native = ai::Admiral::against(rules, {});
    ai::Admiral portable = native;
    portable.instructions = ai::Instructions::portable;
    Random random{Seed{1}};
    const Fleet fleet = random_fleet(rules, random);
    for (Observation seen{rules}; !seen.all_sunk();) {
        Random same = random;
        const std::vector<Cell> volley = native(seen, 2, random).cells;
        REQUIRE(portable(seen, 2, same).cells == volley);
        fire(seen, fleet, volley.front());
    }
}

TEST_CASE("With silent sinkings, Admiral chases a promising lead and lets a doubtful one wait") {
    CHECK(admiral_state(position("silent", "E5 hit, F5 hit, D5 miss")) == ai::State::destroy);
    const char* const answers = "E5 hit, E4 miss, E6 miss, D5 miss, G5 miss";
    CHECK(admiral_state(position("classic", answers)) == ai::State::direction);
    CHECK(admiral_state(position("silent", "E5 hit")) == ai::State::hunt);
    CHECK(admiral_state(position("sunk=silent touch=corners", "E5 hit")) == ai::State::direction);
}

TEST_CASE("Guarded play hunts the last one-deckers in no fixed order") {
    const Observation seen =
        position("size=7x7 fleet=3,1,1",
                 "G1 miss, G7 miss, A7 miss, D4 miss, E6 miss, F3 miss, B5 miss, "
                 "D1 miss, A1 hit, B1 hit, C1 sunk A1-C1");
    std::map<Cell, int> shots;
    for (std::uint64_t game = 0; game < 400; ++game) {
        ++shots[admiral_with({}, Seed{game}).aim(seen, 1).front()];
    }
    for (const Cell cell : seen.unmarked()) {
        CAPTURE(to_string(cell));
        // An even share of the 34 cells is 12.
        CHECK((shots[cell] > 0 && shots[cell] < 36));
    }
}

TEST_CASE("A salvo at an empty board does not look for one ship twice") {
    for (std::uint64_t game = 0; game < 10; ++game) {
        CellSet fired;
        for (const Cell cell : admiral_with({}, Seed{game}).aim(position("salvo", ""), 5)) {
            CHECK_FALSE(fired.with_sides().contains(cell));
            fired.insert(cell);
        }
        CHECK(fired.size() == 5);
    }
}

TEST_CASE("Admiral sees a stranger's habit within one game") {
    const Observation seen = position(
        "classic",
        "A1 hit, B1 hit, C1 hit, D1 sunk A1-D1, F3 hit, G3 hit, H3 sunk F3-H3, A10 hit, "
        "B10 hit, C10 sunk A10-C10, I10 hit, J10 sunk I10-J10, A4 hit, B4 sunk A4-B4, E7 hit");
    const Grid<double> belief = belief_of(seen, {});
    CHECK(sum_over(cells("D7 F7"), belief) > 1.5 * sum_over(cells("E6 E8"), belief));
}

TEST_CASE("Admiral learns a habit that none of its hypotheses names") {
    Random random{Seed{2}};
    const auto on_odd_row = [](const Ship& ship) {
        return ship.heading() == Heading::across && ship.first().row % 2 == 0;
    };
    const ai::Memory memory =
        memory_of(20, [&] { return ai::sequential_fleet({}, on_odd_row, random); });
    const CellSet even_rows = cells("C2 E2 G2 C4 E4 G4 C6 E6 G6 C8 E8 G8");
    CHECK(sum_over(even_rows, belief_of(position("classic", ""), memory)) <
          0.3 * sum_over(even_rows, belief_of(position("classic", ""), {})));
}

TEST_CASE("Admiral sees no habit in uniform fleets") {
    Random random{Seed{3}};
    const Grid<double> learned =
        belief_of(position("classic", ""), memory_of(20, [&] { return random_fleet({}, random); }));
    const Grid<double> fresh = belief_of(position("classic", ""), {});
    for (const Cell cell : Rules{}.board()) {
        CHECK(learned[cell] == Approx(fresh[cell]).margin(0.06));
    }
}

TEST_CASE("A fleet used five times running falls in 30 shots, whatever came before") {
    Random random{Seed{4}};
    ai::Memory memory = memory_of(GENERATE(0, 35), [&] { return random_fleet({}, random); });
    const Fleet favourite = random_fleet({}, random);
    for (int game = 0; game < 4; ++game) {
        memory.add({Rules{}, favourite});
    }
    CHECK(shots_to_sink(admiral_with(memory, Seed{4}), {}, favourite) <= 30);
}

TEST_CASE("A favourite fleet that is dropped does not blind Admiral") {
    const ai::Memory memory = memory_of(10, [] { return parse_fleet(kSomeFleet, {}); });
    const double shots = mean_of(8, [&](Seed seed) {
        Random random{seed};
        return shots_to_sink(admiral_with(memory, seed), {}, random_fleet({}, random));
    });
    CHECK(shots < 63);
}

TEST_CASE("Games under other rules, and games that showed nothing, change no move") {
    const Rules kids = parse_rules("kids");
    Random random{Seed{5}};
    ai::Memory memory;
    for (int game = 0; game < 5; ++game) {
        memory.add({kids, random_fleet(kids, random), {at("A1"), at("B2")}});
        memory.add({Rules{}});
    }
    const Fleet fleet = parse_fleet(kSomeFleet, {});
    const ai::Computer stranger = admiral_with({}, Seed{5});
    CHECK(admiral_with(memory, Seed{5}).place({}) == stranger.place({}));
    CHECK(shoot_at(admiral_with(memory, Seed{5}), {}, fleet) == shoot_at(stranger, {}, fleet));
}

TEST_CASE("Admiral hides its ships from where the opponent fires early") {
    const CellSet top = CellSet::whole({10, 4});
    ai::Memory memory;
    for (int game = 0; game < 6; ++game) {
        memory.add({Rules{}, std::nullopt, {top.begin(), CellSet::end()}, std::nullopt, 80});
    }
    const auto decks_on_top = [&](const ai::Memory& known) {
        return mean_of(20, [&](Seed seed) {
            return (admiral_with(known, seed).place({}).cells() & top).size();
        });
    };
    CHECK(decks_on_top({}) > 5);
    CHECK(decks_on_top(memory) < 2);
}

}  // namespace
}  // namespace seabattle::testing
