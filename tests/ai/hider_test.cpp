#include "ai/admiral/hider.hpp"

#include <set>

#include "support/catch.hpp"
#include "support/family_rules.hpp"
#include "support/positions.hpp"

namespace seabattle::testing {

TEST_CASE("The hider lays a different fleet each time, under any rules") {
    const Rules rules = parse_rules(GENERATE(as<std::string_view>{}, "classic", "western", "bent",
                                             kEveryRule, "size=15x5 fleet=6,6,1 touch=corners"))
                            .theirs();
    const ai::Hider hider = GENERATE(&ai::Hider::guarded, &ai::Hider::greedy)(rules);
    Random random{Seed{1}};
    std::set<std::string> fleets;
    for (int game = 0; game < 10; ++game) {
        const Fleet fleet = hider.hide(rules, random);
        CHECK(fleet.mines().size() == rules.mines);
        fleets.insert(to_string(fleet));
    }
    CHECK(fleets.size() == 10);
}

TEST_CASE("The hider keeps the ships that it is given, and shuns danger") {
    const Rules rules = parse_rules("size=7x7 fleet=3,1,1");
    const CellSet top = CellSet::whole({7, 4});
    const ai::Hider hider{
        .liking = [&](const Ship& place) { return place.cells().meets(top) ? -30.0 : 0.0; }};
    const std::array longest{Ship::on(cells("A1 B1 C1"))};
    Random random{Seed{2}};
    for (int game = 0; game < 10; ++game) {
        CHECK((hider.complete(rules, longest, random).value().cells() & top) == longest[0].cells());
        CHECK_FALSE(hider.hide(rules, random).cells().meets(top));
    }
}

TEST_CASE("The hider makes a corner about as likely to hold the last ship as the centre is") {
    const Rules rules = parse_rules("size=6x6 fleet=3");
    const auto corners_to_centre = [&](double evenness) {
        Random random{Seed{3}};
        double corners = 0;
        double centre = 0;
        for (int game = 0; game < 1'000; ++game) {
            const CellSet decks = ai::Hider{0, evenness}.hide(rules, random).cells();
            corners += (decks & cells("A1 F1 A6 F6")).size();
            centre += (decks & cells("C3 D3 C4 D4")).size();
        }
        return corners / centre;
    };
    // A corner has two places and a central cell six.
    CHECK(corners_to_centre(0) == Approx(1.0 / 3).margin(0.07));
    CHECK(corners_to_centre(1) == Approx(1).margin(0.2));
}

TEST_CASE("The hider packs most where many small ships gain by the room") {
    const auto packing = [](std::string_view rules) {
        return ai::Hider::guarded(parse_rules(rules)).packing;
    };
    CHECK(packing("classic") > packing("fleet=4,3,3,2,2,2,1"));
    CHECK(packing("fleet=4,3,3,2,2,2,1") > packing("fleet=5,4,3,3,2"));
    CHECK(packing("classic") > packing("silent"));
    CHECK(packing("near") == 0);
}

TEST_CASE("The hider fills a board that leaves it no choice") {
    const Rules rules = parse_rules("size=5x5 fleet=1,1,1,1,1,1,1,1,1");
    Random random{Seed{3}};
    CHECK(ai::Hider::guarded(rules).hide(rules, random).cells() ==
          cells("A1 C1 E1 A3 C3 E3 A5 C5 E5"));
}

}  // namespace seabattle::testing
