#include "ai/admiral/hider.hpp"

#include <set>

#include "ai/admiral/policy.hpp"
#include "ai/admiral/trained.hpp"
#include "support/catch.hpp"
#include "support/family_rules.hpp"
#include "support/positions.hpp"

namespace seabattle::testing {

TEST_CASE("The hider lays a different fleet each time, under any rules") {
    const Rules rules = parse_rules(GENERATE(as<std::string_view>{}, "classic", "western", "bent",
                                             kEveryRule, "size=15x5 fleet=6,6,1 touch=corners"))
                            .theirs();
    const ai::Hider hider{ai::trained_hider(), GENERATE(ai::kUnwary, ai::kFullyWary)};
    Random random{Seed{1}};
    std::set<std::string> fleets;
    for (int game = 0; game < 10; ++game) {
        const ai::HiddenFleet hidden = hider.hide(rules, random);
        CHECK(hidden.draws.size() == rules.fleet.size());
        CHECK(hidden.fleet.mines().size() == rules.mines);
        fleets.insert(to_string(hidden.fleet));
    }
    CHECK(fleets.size() == 10);
}

TEST_CASE("The hider keeps the ships that it is given, and shuns danger") {
    const Rules rules = parse_rules("size=7x7 fleet=3,1,1");
    const CellSet top = CellSet::whole({7, 4});
    ai::Hider hider{ai::trained_hider(), ai::kFullyWary};
    for (const Cell cell : top) {
        hider.danger[cell] = 30;
    }
    const std::array longest{Ship::on(cells("A1 B1 C1"))};
    Random random{Seed{2}};
    for (int game = 0; game < 10; ++game) {
        CHECK((hider.hide(rules, random, longest).fleet.cells() & top) == longest[0].cells());
    }
}

TEST_CASE("The hider fills a board that leaves it no choice") {
    const Rules rules = parse_rules("size=5x5 fleet=1,1,1,1,1,1,1,1,1");
    Random random{Seed{3}};
    CHECK(ai::Hider{ai::trained_hider(), ai::kFullyWary}.hide(rules, random).fleet.cells() ==
          cells("A1 C1 E1 A3 C3 E3 A5 C5 E5"));
}

}  // namespace seabattle::testing
