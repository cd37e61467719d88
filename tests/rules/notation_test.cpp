#include "rules/notation.hpp"

#include "support/catch.hpp"
#include "support/positions.hpp"

namespace seabattle::testing {

TEST_CASE("cells, ships, fleets and answers read back as they were written") {
    const Rules rules;
    for (const Cell cell : CellSet::whole(kLargestBoard)) {
        REQUIRE(parse_cell(to_string(cell), kLargestBoard) == cell);
    }
    const Fleet fleet = parse_fleet(kSomeFleet, rules);
    CHECK(parse_fleet(to_string(fleet), rules) == fleet);
    CHECK(parse_ship("c5-C3", rules.size) == parse_ship("C3-C5", rules.size));
    for (const std::string text : {"miss", "hit", "sunk 3", "sunk C3-C5", "sunk J10"}) {
        CHECK(to_string(parse_answer(text, rules.size)) == text);
    }
    CHECK(parse_seed("18446744073709551615") == Seed{~0ULL});
}

TEST_CASE("bad notation is refused with its cause") {
    const BoardSize size{10, 10};
    CHECK_THROWS_WITH(parse_cell("K1", size), mentions("off the 10x10 board"));
    CHECK_THROWS_WITH(parse_cell("A0", size), mentions("off the 10x10 board"));
    CHECK_THROWS_WITH(parse_cell("A4294967297", size), mentions("off the 10x10 board"));
    CHECK_THROWS_WITH(parse_cell("", size), mentions("not a cell"));
    CHECK_THROWS_WITH(parse_cell("В2", size), mentions("Cyrillic letter В"));
    CHECK_THROWS_WITH(parse_ship("A1-B2", size), mentions("neither one row nor one column"));
    CHECK_THROWS_WITH(parse_answer("sunk", size), mentions("not an answer"));
    CHECK_THROWS_WITH(parse_answer("sunk 7", size), mentions("1 to 6 decks"));
    CHECK_THROWS_WITH(parse_seed("18446744073709551616"), mentions("whole number"));
    CHECK_THROWS_WITH(parse_seed("-1"), mentions("whole number"));
}

TEST_CASE("every preset reads back from its name and from its words") {
    for (const Preset& preset : presets()) {
        CHECK(parse_rules(preset.name) == preset.rules);
        CHECK(parse_rules(to_string(preset.rules)) == preset.rules);
    }
    CHECK(parse_rules(" FLEET=2,3,4,3,2  Size=8X8 ") == parse_rules("Quick"));
}

TEST_CASE("rules past the limits, or with no room, are refused with the cause") {
    CHECK_THROWS_WITH(parse_rules("size=4x10"), mentions("from 5 to 15"));
    CHECK_THROWS_WITH(parse_rules("size=16x10"), mentions("from 5 to 15"));
    CHECK_THROWS_WITH(parse_rules("fleet=7"), mentions("1 to 6 decks"));
    CHECK_THROWS_WITH(parse_rules("fleet="), mentions("1 to 20 ships"));
    CHECK_THROWS_WITH(parse_rules("fleet=3,,2"), mentions("missing"));
    CHECK_THROWS_WITH(parse_rules("touch=maybe"), mentions("none, corners or free"));
    CHECK_THROWS_WITH(parse_rules("turn=one turn=salvo"), mentions("twice"));
    CHECK_THROWS_WITH(parse_rules("russian"), mentions("classic, western"));
    CHECK_THROWS_WITH(parse_rules("size=5x5 fleet=6"), mentions("length 6 does not fit"));
    CHECK_THROWS_WITH(parse_rules("size=6x6"), mentions("cannot fit"));
    CHECK_THROWS_WITH(parse_rules("size=5x5 fleet=1,1,1,1,1,1,1,1,1,1"), mentions("cannot fit"));
}

TEST_CASE("someone's text is quoted on one short line") {
    CHECK(in_quotes("a\nb\x1b") == "\"a?b?\"");
    CHECK(in_quotes(std::string(39, 'x') + "ї") == '"' + std::string(39, 'x') + "...\"");
}

}  // namespace seabattle::testing
