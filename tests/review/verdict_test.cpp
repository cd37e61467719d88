#include "review/verdict.hpp"

#include <array>

#include "ai/layouts.hpp"
#include "support/catch.hpp"
#include "support/review_games.hpp"

namespace seabattle::testing {
namespace {

review::Verdict verdict_on(std::string_view rules_text, std::string_view fleet, int games) {
    const Rules rules = parse_rules(rules_text);
    return review::judge_placement(rules, parse_fleet(fleet, rules), games).finish();
}

}  // namespace

TEST_CASE("a ship where Admiral looks first is worse than random, and should move") {
    const review::Verdict verdict = verdict_on("size=8x8 fleet=4,3", "C4-F4 C6-E6", 120);
    CHECK(verdict.this_fleet.mean() < verdict.random_fleet.mean());
    CHECK(verdict.cover == review::Cover::worse);
    CHECK(verdict.advice.kind == review::Advice::Kind::move);
    // The move that it shows must really help.
    const Rules rules = parse_rules("size=8x8 fleet=4,3");
    std::vector<Ship> ships = parse_fleet("C4-F4 C6-E6", rules).ships();
    std::ranges::replace(ships, verdict.advice.ship.value(), verdict.advice.place.value());
    CHECK(review::judge_placement(rules, Fleet{rules, ships}, 120).finish().this_fleet.mean() >
          verdict.this_fleet.mean() + 1);
}

TEST_CASE("longer ships that crowd out the boats are told to make room") {
    CHECK(verdict_on("size=6x6 fleet=3,3,1", "B2-D2 B5-D5 F1", 6).advice.kind ==
          review::Advice::Kind::make_room);
    CHECK(verdict_on("size=6x6 fleet=3,3,1", "A1-C1 A3-C3 F6", 6).advice.kind !=
          review::Advice::Kind::make_room);
}

TEST_CASE("a fleet that the lesson on hiding accepts is called well hidden, and no other") {
    const int ample = review::kAmpleRoomInClassic;
    REQUIRE(review::ample_room(Rules{}).finish().value() == ample);
    Random random{Seed{1}};
    int accepted = 0;
    for (int drawn = 0; drawn < 6; ++drawn) {
        const Fleet fleet = ai::annealed_fleet(Rules{}, {.packing = 0.8, .moves = 40}, random);
        const review::Verdict verdict = review::judge_placement(Rules{}, fleet, 10).finish();
        const int room = ai::room_for_boats(Rules{}, fleet).size();
        accepted += room >= ample ? 1 : 0;
        CHECK(verdict.roomy == (room >= ample));
        if (verdict.roomy) {
            CHECK(verdict.advice.kind == review::Advice::Kind::keep);
        } else if (verdict.advice.kind == review::Advice::Kind::make_room) {
            std::vector<Ship> ships = fleet.ships();
            std::ranges::replace(ships, verdict.advice.ship.value(), verdict.advice.place.value());
            CHECK(ai::room_for_boats(Rules{}, Fleet{Rules{}, ships}).size() > room);
        }
    }
    CHECK((accepted > 0 && accepted < 6));
}

TEST_CASE("a difference within the noise is not called one") {
    const auto of = [](double one, double other) {
        Estimate estimate;
        estimate.add(one);
        estimate.add(other);
        return estimate;
    };
    // Errors of 3 and 4 make one of 5 in the difference from 50.
    const Estimate usual = of(46, 54);
    CHECK(review::cover_of(of(56, 62), usual) == review::Cover::alike);
    CHECK(review::cover_of(of(38, 44), usual) == review::Cover::alike);
    CHECK(review::cover_of(of(58, 64), usual) == review::Cover::better);
    CHECK(review::cover_of(of(36, 42), usual) == review::Cover::worse);
}

TEST_CASE("the same fleet always gets the same verdict, salvos or not") {
    for (const char* const rules : {"size=6x6 fleet=3,2,1", "size=6x6 fleet=3,2,1 turn=salvo"}) {
        CHECK(verdict_on(rules, kTinyFleet, 2) == verdict_on(rules, kTinyFleet, 2));
    }
}

TEST_CASE("a verdict takes a step for each volley") {
    auto steps = review::judge_placement(Rules{}, parse_fleet(kSomeFleet, Rules{}), 50);
    int in_first_game = -1;
    for (; steps.done() == 0; ++in_first_game) {
        REQUIRE_FALSE(steps.step());
    }
    CHECK(in_first_game >= Rules{}.decks());
    CHECK(in_first_game <= Rules{}.size.area());
    CHECK(steps.done() == 0.01F);
}

TEST_CASE("larger rules get fewer trial games, but always some") {
    const Rules huge{.size = kLargestBoard, .fleet = std::vector<Length>(20, Length{2})};
    CHECK(review::trial_games(huge) < review::trial_games(Rules{}) / 3);
    CHECK(review::trial_games(huge) > 2);
}

}  // namespace seabattle::testing
