#include "support/family_rules.hpp"

#include "rules/notation.hpp"
#include "rules/placement.hpp"
#include "rules/symmetry.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace seabattle::testing {
namespace {

TEST_CASE("bent ships have as many forms as there are polyominoes, and each reads back") {
    const std::vector<std::size_t> counts{1, 2, 6, 19, 63, 216};
    for (int decks = 1; decks <= Length::kMaxDecks; ++decks) {
        const std::size_t forms = shapes_of(Length{decks}, Hull::bent).size();
        CHECK(forms == counts.at(static_cast<std::size_t>(decks - 1)));
        for (int form = 0; std::cmp_less(form, forms); ++form) {
            const Ship ship = Ship::of_form({7, 2}, Length{decks}, form);
            REQUIRE(parse_ship(to_string(ship), kLargestBoard) == ship);
        }
    }
    CHECK(to_string(parse_ship("b2+A1+a2", kLargestBoard)) == "A1+A2+B2");
    CHECK(to_string(parse_ship("A1+A3+A2", kLargestBoard)) == "A1-A3");
}

TEST_CASE("a family's rules are written only where they are used, and read back") {
    CHECK(to_string(parse_rules("miss=plain ships=straight land= mines=0 ownsize=10x10")) ==
          to_string(Rules{}));
    CHECK(parse_rules("land=E4-F4,D5-G5,E6-F6,A10-B10,A9,I2") == parse_rules("islands"));
    const Rules rules = parse_rules(kEveryRule);
    CHECK(parse_rules(to_string(rules)) == rules);
    CHECK(parse_rules(to_string(rules.mirrored())).mirrored() == rules);
    CHECK(rules.ours() ==
          parse_rules("size=7x8 fleet=3,3,1 miss=near ships=bent land=D4-E4 mines=2"));
}

TEST_CASE("rules and fleets that cannot be played are refused with the cause") {
    CHECK_THROWS_WITH(parse_rules("size=6x6 fleet=2 land=G1"), mentions("land at G1 is off"));
    CHECK_THROWS_WITH(parse_rules("size=5x5 fleet=3 land=C1-C5,A3-E3"),
                      mentions("beside its land"));
    CHECK_THROWS_WITH(parse_rules("size=5x5 fleet=5,5,5 mines=1"), mentions("and its mines"));
    CHECK_THROWS_WITH(parse_rules("ownsize=5x5"), mentions("5x5"));
    CHECK_THROWS_WITH(parse_rules("mines=6"), mentions("from 0 to 5"));
    const Rules rules = parse_rules("size=6x6 fleet=3,1 land=F6 mines=1");
    CHECK_THROWS_WITH(parse_fleet("A1+A2+B2 E1 *A5", rules), mentions("is bent"));
    CHECK_THROWS_WITH(parse_fleet("A1-C1 F6 *A5", rules), mentions("on land"));
    CHECK_THROWS_WITH(parse_fleet("A1-C1 E1 *B2", rules), mentions("mine at B2 touches"));
    CHECK_THROWS_WITH(parse_fleet("A1-C1 E1", rules), mentions("0 mines"));
    CHECK_THROWS_WITH(parse_ship("A1+B2", rules.size), mentions("side to side"));
    CHECK(parse_fleet("A1-C1 E6 *A5", rules).mines() == CellSet{at("A5")});
}

TEST_CASE("proven water follows the rules in force") {
    CHECK(position("near", "E5 miss").proven_water().size() == 8);
    CHECK(position("near", "E5 near").proven_water().empty());
    CHECK(position("bent", "E5 hit").proven_water().empty());
    CHECK(position("mines", "E5 mine").proven_water().size() == 8);
    CHECK(position("miss=near mines=1", "E5 miss").mine_room().contains(at("E6")));
    CHECK_FALSE(Observation{parse_rules("islands")}.unshot().contains(at("E5")));
    CHECK_THROWS_WITH(position("islands", "E5 miss"), mentions("is land"));
    CHECK_THROWS_WITH(position("near", "E5 hit, F6 miss"), mentions("contradicts the deck"));
    CHECK_THROWS_WITH(position("classic", "E5 near"), mentions("miss=near"));
}

TEST_CASE("a fleet is completed round the mines and boats that are placed") {
    const Rules rules = parse_rules("mines");
    Random random{Seed{1}};
    const std::vector boats{Ship::on({at("A1")})};
    for (int round = 0; round < 10; ++round) {
        const Fleet fleet = complete_fleet(rules, boats, random, {at("E5")}).value();
        CHECK((fleet.cells().contains(at("A1")) && fleet.mines().contains(at("E5"))));
    }
    CHECK(symmetries(parse_rules("land=A1")).size() == 2);
}

}  // namespace
}  // namespace seabattle::testing
