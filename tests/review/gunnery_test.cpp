#include "review/gunnery.hpp"

#include "ai/simulation.hpp"
#include "review/habit.hpp"
#include "review/verify.hpp"
#include "support/catch.hpp"
#include "support/family_rules.hpp"
#include "support/positions.hpp"
#include "support/records.hpp"

namespace seabattle::review {
namespace {

using testing::at;

Judgement judged(const Observation& seen, std::string_view call) {
    return judge_call(seen, assess(seen), ai::full_arms(seen), parse_call(call, seen.rules().size))
        .at(0);
}

TEST_CASE(
    "A weapon that is spent early, spent badly or left idle is a mistake, and the hint is not") {
    const Observation opening{parse_rules("arsenal")};
    CHECK(judged(opening, "bomber E1 right").reason.kind == Grounds::Kind::early_strike);
    CHECK(strike_to_make(opening, assess(opening), ai::full_arms(opening)).value().weapon ==
          Weapon::torpedo);

    const Observation late =
        testing::position("size=8x8 fleet=4,3,1 arms=yes",
                          "A1 hit, B1 hit, C1 hit, D1 sunk A1-D1, A3 hit, B3 hit, C3 sunk A3-C3");
    const Judgement cramped = judged(late, "broadside A2");
    CHECK((cramped.is_mistake() && cramped.reason.kind == Grounds::Kind::misplaced_strike));
    CHECK(judged(late, to_string(cramped.reason.strike.value())).grade == Grade::best);
    CHECK(judged(late, "G7").reason.kind == Grounds::Kind::idle_weapon);
    const Strike hinted = strike_to_make(late, assess(late), ai::full_arms(late)).value();
    CHECK(judged(late, to_string(hinted)).reason.kind == Grounds::Kind::sound_strike);
}

TEST_CASE("A strike that leaves a wounded ship is a mistake, unless its own ship may be sinking") {
    const Observation seen =
        testing::position("size=8x8 fleet=4,3,2,1 arms=yes", "A1 sunk A1, D7 hit");
    const Called call = parse_call("bomber G3 down", seen.rules().size);
    Arms arms = ai::full_arms(seen);
    const Judgement left = judge_call(seen, assess(seen), arms, call).at(0);
    CHECK((left.is_mistake() && left.reason.kind == Grounds::Kind::left_wounded));
    arms.wounded = true;
    CHECK(judge_call(seen, assess(seen), arms, call).at(0).reason.kind !=
          Grounds::Kind::left_wounded);
}

TEST_CASE("A shot into a radar's square is praised for what the radar found") {
    Observation seen{parse_rules("arsenal")};
    seen.record_findings(parse_findings("radar C3 finds 4", seen.rules().size));
    const Assessment assessment = assess(seen);
    CHECK(judge(seen, assessment, hint(seen, assessment, 1)).at(0).reason.echoed == 4);
}

TEST_CASE("A game with weapons is verified and reviewed, a strike as one move") {
    const std::string rules =
        GENERATE(std::string{"arsenal"}, std::string{testing::kEveryRuleArmed});
    const game::Record record = testing::played(testing::new_game(3, rules, ai::Level::admiral));
    CHECK(verify(record).result == Verification::Result::holds);
    const game::Game game{record.setup, record.log};
    const Review review = review_game(game).finish();
    REQUIRE(review.shots.size() == record.log.volleys().size());
    for (const GradedShot& graded : review.shots) {
        CHECK(seen_before(game, graded) ==
              game_before(game, graded.volley).seen_by(graded.shooter));
    }
    for (const Side side : kBothSides) {
        CHECK_FALSE(game.seen_by(side).uses().empty());
        CHECK(review.summaries[side].hits == game.seen_by(side).hits().size());
    }
    CHECK(review.summaries.away.waste < review.summaries.home.waste);
}

TEST_CASE("A computer that aims a weapon by peeking is caught") {
    game::Record record = testing::new_game(1, "arsenal", ai::Level::admiral);
    record.setup.first = Side::away;
    game::Game game{record.setup};
    const Cell deck = record.setup.sides.home.fleet.value().ships().front().first();
    game::make_call(game, {.strike = Strike{Weapon::broadside, deck}});
    record.log = game.log();
    CHECK_THAT(verify(testing::played(record)).fault,
               testing::mentions("volley 1, by away: the computer's shot is broadside"));
}

TEST_CASE("Each level makes the same moves at two fleets until their answers differ") {
    const Rules rules = parse_rules("arsenal");
    const ai::Computer computer{GENERATE(from_range(ai::kLevelWords.values())), Seed{4}};
    const Observation one = ai::sink(computer, rules, parse_fleet(testing::kSomeFleet, rules));
    const Observation other = ai::sink(
        computer, rules,
        parse_fleet(testing::replaced(std::string{testing::kSomeFleet}, "J10", "A10"), rules));
    std::size_t same = 0;
    while (one.after(same + 1) == other.after(same + 1)) {
        ++same;
    }
    const Observation before = one.after(same);
    CHECK_FALSE(one.uses().empty());
    // What differs is an answer about one of the two boats, and not a choice.
    const Observation next = one.after(same + 1);
    const CellSet asked = next.shots().size() > before.shots().size()
                              ? CellSet{next.shots().back().cell}
                              : next.uses().back().echo.cells;
    CHECK(asked.meets({at("J10"), at("A10")}));
}

}  // namespace
}  // namespace seabattle::review
