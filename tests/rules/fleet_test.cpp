#include "rules/fleet.hpp"

#include <map>

#include "rules/placement.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace seabattle::testing {

TEST_CASE("ships may lie on the last row and the last column of any board") {
    CHECK(parse_fleet("M15-O15 O1-O2", parse_rules("size=15x15 fleet=3,2")).cells() ==
          cells("M15 N15 O15 O1 O2"));
    CHECK(parse_fleet("E10-E12 A12-B12", parse_rules("size=5x12 fleet=3,2")).cells() ==
          cells("E10 E11 E12 A12 B12"));
}

TEST_CASE("each contact rule allows what it says and no more") {
    const auto fleet = [](const std::string& touch, std::string_view ships) {
        return parse_fleet(ships, parse_rules("fleet=2,1 touch=" + touch));
    };
    CHECK_THROWS_WITH(fleet("none", "A1-B1 C2"), "C2 touches A1-B1");
    CHECK_NOTHROW(fleet("corners", "A1-B1 C2"));
    CHECK_THROWS_WITH(fleet("corners", "A1-B1 B2"), "B2 touches A1-B1");
    CHECK_NOTHROW(fleet("free", "A1-B1 B2"));
    CHECK_THROWS_WITH(fleet("free", "A1-B1 B1"), "B1 overlaps A1-B1");
    CHECK_THROWS_WITH(fleet("free", "A1-B1"), mentions("the rules ask for 2,1"));
}

TEST_CASE("a random fleet is uniform over all legal fleets") {
    // Of the 300 pairs of cells on this board, 72 are neighbours.
    constexpr int kFleets = 228;
    constexpr int kEach = 20;
    const Rules rules = parse_rules("size=5x5 fleet=1,1");
    Random random{Seed{1}};
    std::map<std::string, int> drawn;
    for (int draw = 0; draw < kFleets * kEach; ++draw) {
        ++drawn[to_string(random_fleet(rules, random))];
    }
    REQUIRE(drawn.size() == kFleets);
    double chi_square = 0;
    for (const auto& [fleet, count] : drawn) {
        chi_square += static_cast<double>((count - kEach) * (count - kEach)) / kEach;
    }
    CHECK(chi_square < 300);  // the 99.9th percentile
}

TEST_CASE("a fleet that fits only tightly is still placed") {
    const std::string text = GENERATE("size=5x5 fleet=5,5,5", "size=5x5 fleet=1,1,1,1,1,1,1,1,1",
                                      "size=7x7", "size=5x5 fleet=5,5,5,5,5 touch=free",
                                      "size=15x15 fleet=6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6");
    const Rules rules = parse_rules(text);
    Random random{Seed{2}};
    CHECK(random_fleet(rules, random).cells().size() == rules.decks());
}

TEST_CASE("a looser contact rule accepts and places whatever a stricter one does") {
    // Many long ships on a large board, where a search with more freedom most often loses its way.
    Random random{Seed{4}};
    std::vector<Rules> all{{.size = {15, 15}, .fleet = std::vector(18, Length{6})}};
    while (all.size() < 6) {
        Rules rules{.size = {13 + random.below(3), 13 + random.below(3)}, .fleet = {}};
        rules.fleet.assign(static_cast<std::size_t>(rules.size.area() / 13), Length{6});
        std::fill_n(rules.fleet.rbegin(), random.below(4), Length{5});
        if (fit_of(rules) == Fit::fits) {
            all.push_back(rules);
        }
    }
    for (Rules& rules : all) {
        for (const Touch touch : {Touch::corners, Touch::free}) {
            rules.touch = touch;
            INFO(to_string(rules));
            REQUIRE(fit_of(rules) == Fit::fits);
            CHECK(random_fleet(rules, random).cells().size() == rules.decks());
        }
    }
}

TEST_CASE("completing a fleet keeps what is placed, or says that there is no room") {
    const Rules rules = parse_rules("size=5x5 fleet=5,5,5");
    Random random{Seed{3}};
    const std::array middle{parse_ship("A3-E3", rules.size)};
    CHECK(complete_fleet(rules, middle, random) == parse_fleet("A1-E1 A3-E3 A5-E5", rules));
    const std::array second{parse_ship("A2-E2", rules.size)};
    CHECK_FALSE(complete_fleet(rules, second, random));
}

}  // namespace seabattle::testing
