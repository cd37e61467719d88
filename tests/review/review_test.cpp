#include "review/review.hpp"

#include <algorithm>

#include "support/catch.hpp"
#include "support/play_out.hpp"
#include "support/random_rules.hpp"
#include "support/review_games.hpp"

namespace seabattle::testing {
namespace {

review::Review reviewed(const game::Game& game) {
    return review::review_game(game).finish();
}

void check_whole(const game::Game& game) {
    const review::Review review = reviewed(game);
    REQUIRE(review.home_chances.size() == game.log().volleys().size() + 1);
    CHECK(review.home_chances.back() == (game.winner() == Side::home ? 1 : 0));
    CHECK(std::ranges::all_of(review.home_chances,
                              [](double chance) { return chance >= 0 && chance <= 1; }));
    for (const Side side : kBothSides) {
        const Observation& seen = game.seen_by(side);
        CHECK(review.summaries[side].shots ==
              std::ranges::count(seen.shots(), false, &Shot::by_weapon) + std::ssize(seen.uses()));
        CHECK(review.summaries[side].hits == game.seen_by(side).hits().size());
    }
    for (const review::GradedShot& graded : review.shots) {
        const review::Judgement& judgement = graded.judgement;
        CHECK(
            (game.rules().arms ||
             game.seen_by(graded.shooter).shots().at(static_cast<std::size_t>(graded.number - 1)) ==
                 graded.shot));
        CHECK(graded.intent.has_value() == game.level(graded.shooter).has_value());
        CHECK(judgement.better.has_value() == (judgement.grade != review::Grade::best &&
                                               judgement.grade != review::Grade::ungraded));
        if (judgement.reason.kind == review::Grounds::Kind::nothing_fits) {
            CHECK_FALSE(graded.shot.answer.struck());
        } else if (judgement.reason.kind == review::Grounds::Kind::certain) {
            CHECK(graded.shot.answer.struck());
        }
    }
}

}  // namespace

TEST_CASE("a game under any preset is reviewed shot for shot") {
    for (const Preset& preset : presets()) {
        CAPTURE(preset.name);
        check_whole(game_against(ai::Level::captain, preset.rules));
    }
}

TEST_CASE("a game under any house rules is reviewed shot for shot") {
    Random random{Seed{11}};
    for (int round = 0; round < 12; ++round) {
        const Rules rules = any_rules(random, 7, 4);
        CAPTURE(to_string(rules));
        check_whole(game_against(ai::Level::sailor, rules, Seed{random.next()}));
    }
}

TEST_CASE("the same game always gets the same review") {
    const game::Game game = game_against(ai::Level::captain, parse_rules("quick"));
    CHECK(reviewed(game) == reviewed(game::Game{game.secret_setup(), game.log()}));
}

TEST_CASE("two fleets that gave the same answers get the same review") {
    game::Game one = tiny_game("A1-C1 E3-E4 A6");
    game::Game another = tiny_game("A1-C1 C5-D5 F1");
    for (game::Game* const game : {&one, &another}) {
        fire_all(*game, "A1 A2 F6 B1 C1 C3 E3");
        game->apply({Side::home, Ended{Ending::resigned}});
    }
    REQUIRE(one.log() == another.log());
    CHECK(reviewed(one) == reviewed(another));
}

TEST_CASE("a lucky hit is graded like the same shot when it misses") {
    game::Game lucky = tiny_game("A1-C1 E3-E4 A6");
    game::Game unlucky = tiny_game("A1-C1 E3-E4 C6");
    fire_all(lucky, "A1 B1 A6");
    fire_all(unlucky, "A1 B1 A6");
    const review::Review hit = reviewed(lucky);
    const review::Review miss = reviewed(unlucky);
    CHECK(hit.shots[2].judgement.is_mistake());
    CHECK(hit.shots[2].judgement == miss.shots[2].judgement);
    CHECK(hit.shots[2].heat == miss.shots[2].heat);
    CHECK(hit.summaries.home.accuracy() == miss.summaries.home.accuracy());
    CHECK(hit.summaries.home.luck() == Approx(miss.summaries.home.luck() + 1));
}

TEST_CASE("every shot of a salvo is judged by what was known before it") {
    game::Game game = tiny_game(kTinyFleet, "size=6x6 fleet=3,2,1 turn=salvo");
    fire_all(game, "A1+B1+C1");
    const review::Review review = reviewed(game);
    CHECK(review.shots[2].heat == review::assess(Observation{game.rules()}).heat);
}

TEST_CASE("luck is the hits made less the hits to be expected") {
    const Rules rules = parse_rules("size=5x5 fleet=1");
    const game::Contender seat{.fleet = parse_fleet("C3", rules)};
    game::Game game{{rules, Side::home, {seat, seat}}};
    fire_all(game, "A1 A1 C3");
    const review::Review review = reviewed(game);
    CHECK(review.summaries.home.luck() == Approx(1 - 1.0 / 25 - 1.0 / 24));
    CHECK(review.summaries.away.luck() == Approx(-1.0 / 25));
    CHECK(review.summaries.home.accuracy() == 1);
    CHECK(review.summaries.home.costliest.empty());
}

TEST_CASE(
    "the costliest shots are the three that lost most, with a repeated mistake counted once") {
    const review::Review review = reviewed(game_against(ai::Level::captain, parse_rules("quick")));
    std::vector<double> losses;
    for (const review::GradedShot& graded : review.shots) {
        if (graded.shooter == Side::home) {
            losses.push_back(graded.judgement.waste);
        }
    }
    std::ranges::sort(losses, std::greater{});
    const std::vector<std::size_t>& costliest = review.summaries.home.costliest;
    REQUIRE(costliest.size() == 3);
    CHECK(review.shots[costliest[0]].judgement.waste == losses[0]);
    for (std::size_t rank = 0; rank < costliest.size(); ++rank) {
        const review::GradedShot& graded = review.shots[costliest[rank]];
        CHECK(graded.shooter == Side::home);
        CHECK(graded.judgement.is_mistake());
        CHECK_FALSE(review::same_mistake(graded, review.shots[costliest[(rank + 1) % 3]]));
    }
}

TEST_CASE("a game resigned before the first shot has a review with no accuracy") {
    game::Game game = tiny_game();
    game.apply({Side::home, Ended{Ending::resigned}});
    const review::Review review = reviewed(game);
    CHECK(review.shots.empty());
    CHECK(review.home_chances.size() == 1);
    CHECK_FALSE(review.summaries.home.accuracy());
}

TEST_CASE("a game on paper gets the review that it would with both fleets known") {
    const game::Game game = game_against(ai::Level::captain, parse_rules("kids"));
    game::Setup paper = game.secret_setup();
    paper.sides.home.fleet.reset();
    CHECK(reviewed(game::Game{paper, game.log()}) == reviewed(game));
}

TEST_CASE("a review takes a step for each volley, and reports rising progress") {
    const game::Game game = game_against(ai::Level::captain, parse_rules("kids"));
    os::Steps<review::Review> steps = review::review_game(game);
    std::vector<float> reports;
    while (!steps.step()) {
        reports.push_back(steps.done());
    }
    CHECK(reports.size() == game.log().volleys().size());
    CHECK(std::ranges::is_sorted(reports));
    CHECK((reports.front() == 0 && reports.back() > 0.9F));
}

TEST_CASE("a game cut back to a move has a computer that knows only what it knew then") {
    const game::Game game = game_against(ai::Level::captain, parse_rules("kids"));
    const std::vector<Volley>& volleys = game.log().volleys();
    for (std::size_t index = 0; index < volleys.size(); ++index) {
        const game::Game earlier = review::game_before(game, index);
        CHECK(earlier.log().volleys().size() == index);
        CHECK(earlier.to_move() == volleys[index].shooter);
        if (const auto move = computers_move(earlier)) {
            CHECK(move->cells == std::vector{volleys[index].shots.front().cell});
        }
    }
}

TEST_CASE("Parrot's shots at proven water are blunders, and Commodore makes none") {
    const auto review_of = [](ai::Level level) {
        return review::review_game(game_against(level, parse_rules("quick"))).finish();
    };
    int wasted = 0;
    for (const review::GradedShot& graded : review_of(ai::Level::parrot).shots) {
        if (graded.judgement.reason.kind == review::Grounds::Kind::proven_water) {
            ++wasted;
            CHECK(graded.judgement.grade == review::Grade::blunder);
            CHECK(graded.intent == ai::Decision{.cells = {graded.shot.cell}});
        }
    }
    CHECK(wasted > 0);
    const review::Shooting commodore = review_of(ai::Level::commodore).summaries.away;
    CHECK(commodore.count(review::Grade::blunder) == 0);
    CHECK(commodore.accuracy().value() > 0.9);
}

TEST_CASE("ungraded shots count for neither accuracy nor the costliest") {
    const Rules rules = parse_rules("size=15x15 fleet=6,6,6,6,6,6,6,6,6,5,5,5,5,5,5,5,4,4,4,4");
    const game::Contender seat = game::contender_of({ai::Level::cadet, Seed{1}}, rules);
    game::Game game{{rules, Side::home, {{.fleet = seat.fleet}, seat}}};
    fire_all(game, "H8");
    game.apply({Side::home, Ended{Ending::resigned}});
    const review::Shooting summary = review::review_game(game).finish().summaries.home;
    CHECK(summary.count(review::Grade::ungraded) == 1);
    CHECK_FALSE(summary.accuracy());
    CHECK(summary.costliest.empty());
}

TEST_CASE("one side's waste alone is that of the review") {
    const game::Game game = game_against(
        ai::Level::captain, parse_rules(GENERATE("kids", "size=6x6 fleet=3,2,1 turn=salvo",
                                                 "size=6x6 fleet=3,2 mines=2")));
    CHECK(review::waste_in(game, Side::home).finish() == reviewed(game).summaries.home.waste);
    CHECK(reviewed(game).summaries.home.waste > 0);
}

TEST_CASE("a turning point takes the winner from behind to a lead that lasts, by a wide step") {
    const auto turn = [](std::vector<double> chances) {
        return review::Review{.home_chances = std::move(chances)}.turning_point();
    };
    CHECK(turn({0.5, 0.7, 0.3, 0.6, 0.9, 1}) == 2);
    CHECK(turn({0.5, 0.7, 0.4, 0.1, 0}) == 1);
    CHECK_FALSE(turn({0.55, 0.8, 0.9, 1}));
    CHECK_FALSE(turn({0.48, 0.55, 0.9, 1}));
    CHECK_FALSE(turn({0.5, 0.3, 0.2, 1}));
    CHECK_FALSE(turn({0.5}));
}

TEST_CASE("cutting a game back takes back a resignation") {
    game::Game game = tiny_game();
    game.apply({Side::home, Ended{Ending::resigned}});
    CHECK_FALSE(review::game_before(game, 0).winner());
}

}  // namespace seabattle::testing
