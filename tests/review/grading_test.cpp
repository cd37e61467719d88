#include "review/grading.hpp"

#include "ai/evaluation.hpp"
#include "support/catch.hpp"
#include "support/review_games.hpp"

namespace seabattle::testing {
namespace {

using review::Grade;
using Why = review::Grounds::Kind;

review::Judgement judged(const Observation& seen, std::string_view cell) {
    return review::judge(seen, review::assess(seen), std::array{at(cell)}).front();
}

/// On an empty board where every cell but those given is as good and as likely as can be.
std::vector<review::Judgement> judged_by_merit(
    const std::vector<std::pair<std::string_view, double>>& merits, std::string_view volley) {
    const Observation seen{parse_rules(kTinyRules)};
    review::Assessment assessment;
    for (const Cell cell : seen.unshot()) {
        assessment.merit[cell] = 1;
    }
    for (const auto& [name, merit] : merits) {
        assessment.merit[at(name)] = merit;
    }
    assessment.heat = assessment.merit;
    const CellSet targets = cells(volley);
    return review::judge(seen, assessment, std::vector<Cell>(targets.begin(), CellSet::end()));
}

}  // namespace

TEST_CASE("a best shot is praised for what made it so") {
    CHECK(judged(position(kTinyRules, "A1 hit, B1 hit"), "C1").reason.kind == Why::certain);
    CHECK(judged(position("size=5x5 fleet=1", "A1 miss"), "C3").reason.kind == Why::all_alike);
    CHECK(judged(position("size=5x5 fleet=3", ""), "C3").reason.kind == Why::likeliest);

    const review::Judgement follow_up = judged(position("size=5x5 fleet=2", "C3 hit"), "C2");
    CHECK(follow_up == review::Judgement{Grade::best, {Why::follows_wound, at("C3")}});
}

TEST_CASE("a cell that Admiral favours is best even if another is likelier") {
    const Observation seen{parse_rules(kTinyRules)};
    review::Assessment assessment;
    assessment.heat[at("C3")] = 0.3;
    assessment.heat[at("A1")] = 0.2;
    assessment.merit[at("C3")] = assessment.merit[at("A1")] = 1;
    CHECK(review::judge(seen, assessment, std::array{at("A1")}).front() ==
          review::Judgement{Grade::best, {Why::informative}});
}

TEST_CASE("a shot that cannot hit is a blunder that loses all") {
    const Observation seen = position("size=5x5 fleet=2,1", "E5 sunk E5, A2 miss, B1 miss");
    for (const auto& [cell, why] :
         {std::pair{"D4", Why::proven_water}, {"A1", Why::nothing_fits}}) {
        const review::Judgement judgement = judged(seen, cell);
        CHECK(judgement.grade == Grade::blunder);
        CHECK(judgement.reason.kind == why);
        CHECK(judgement.loss == 1);
    }
}

TEST_CASE("leaving a wounded ship names it, and the better cell finishes it") {
    const review::Judgement judgement = judged(position(kTinyRules, "A1 hit, B1 hit"), "E5");
    CHECK(judgement.grade == Grade::blunder);
    CHECK(judgement.reason == review::Grounds{Why::left_wounded, at("B1")});
    CHECK(judgement.better == at("C1"));
}

TEST_CASE("the cramped side of a wounded ship is the wrong way") {
    // Of the five places left for the ship, one covers D3 and three cover C4.
    const review::Judgement judgement =
        judged(position("size=7x7 fleet=4", "D4 hit, D5 miss"), "D3");
    CHECK(judgement.reason == review::Grounds{Why::wrong_way, at("D4")});
    CHECK(judgement.loss == Approx(2.0 / 3).margin(0.01));
}

TEST_CASE("a poor hunting shot says whether the longest ship could have been there") {
    const review::Judgement pocket =
        judged(position("size=6x6 fleet=4,1", "A2 miss, B1 miss"), "A1");
    CHECK(pocket.reason == review::Grounds{.kind = Why::too_cramped, .ship = Length{4}});
    CHECK(judged(position("size=7x7 fleet=3", ""), "A1").reason.kind == Why::unlikely);
}

TEST_CASE("grades fall with merit") {
    const auto judgements =
        judged_by_merit({{"A1", 0.95}, {"B1", 0.78}, {"C1", 0.4}, {"D1", 0.2}}, "A1 B1 C1 D1");
    for (const Grade grade : {Grade::best, Grade::good, Grade::inaccurate, Grade::blunder}) {
        CHECK(judgements.at(static_cast<std::size_t>(grade)).grade == grade);
    }
    CHECK(judgements[0].loss == 0);
    CHECK(judgements[1].reason.kind == Why::near_best);
    CHECK(judgements[2].loss == Approx(0.6));
}

TEST_CASE("two near-equal cells get one grade, wherever they lie on the scale") {
    for (int thousandths = 10; thousandths < 990; thousandths += 7) {
        const double merit = thousandths / 1000.0;
        const auto pair = judged_by_merit({{"A1", merit}, {"B1", merit + 0.01}}, "A1 B1");
        CAPTURE(merit);
        CHECK(pair[0].grade == pair[1].grade);
    }
}

TEST_CASE("mirrored cells of an empty board get the same chance and grade") {
    const Observation seen{Rules{}};
    const review::Assessment assessment = review::assess(seen);
    for (const Cell cell : seen.unshot()) {
        const Cell twin{9 - cell.row, cell.col};
        CHECK(assessment.heat[cell] == assessment.heat[twin]);
        CHECK(assessment.merit[cell] == assessment.merit[twin]);
    }
}

TEST_CASE("the corners of a crowded board share a grade") {
    const Observation seen = position("size=7x7", "D4 miss");
    const review::Assessment assessment = review::assess(seen);
    for (const Cell corner : cells("A1 G1 A7 G7")) {
        CHECK(assessment.heat[corner] == Approx(assessment.heat[at("A1")]).margin(0.04));
        CHECK(review::judge(seen, assessment, std::array{corner}).front().grade == Grade::best);
    }
}

TEST_CASE("where sampling finds too few fleets, only a shot at proven water is graded") {
    const Observation seen =
        position("size=15x15 fleet=6,6,6,6,6,6,6,6,6,5,5,5,5,5,5,5,4,4,4,4", "A1 hit");
    CHECK(judged(seen, "H8") == review::Judgement{Grade::ungraded, {Why::too_few_samples}});
    CHECK(judged(seen, "B2").grade == Grade::blunder);
    CHECK(judged(seen, "B2").reason.kind == Why::proven_water);
    CHECK(seen.unmarked().contains(review::hint(seen, 1).at(0)));
}

TEST_CASE("the cell marked as better is likelier than the one fired at") {
    const game::Game game = game_against(ai::Level::captain, Rules{});
    for (std::size_t shots = 1; shots < 30; shots += 4) {
        const Observation seen = game.seen_by(Side::away).after(shots);
        const review::Assessment assessment = review::assess(seen);
        for (const Cell cell : seen.unmarked()) {
            const auto better = review::judge(seen, assessment, std::array{cell}).front().better;
            CHECK((!better || assessment.heat[*better] > assessment.heat[cell]));
        }
    }
}

TEST_CASE("the cell that a far larger sample prefers is graded best") {
    const game::Game game = game_against(ai::Level::captain, Rules{});
    Random random{Seed{5}};
    for (std::size_t shots = 1; shots < 30; shots += 4) {
        const Observation seen = game.seen_by(Side::away).after(shots);
        const Grid<double> odds = ai::odds(seen, ai::Effort{100'000}, random);
        CHECK(judged(seen, to_string(review::peak_of(odds, seen.unmarked()))).grade == Grade::best);
    }
}

TEST_CASE("a salvo's shots are measured against the best cell that it left out") {
    const Observation seen = position("size=6x6 fleet=3,2,1 turn=salvo", "A1 hit, B1 hit");
    const review::Assessment assessment = review::assess(seen);
    const Cell second = review::peak_of(assessment.heat, seen.unshot() - cells("C1"));
    REQUIRE(assessment.heat[second] < 0.3);
    CHECK(review::judge(seen, assessment, std::array{at("C1"), second})[1].grade == Grade::best);
    CHECK(review::judge(seen, assessment, std::array{second})[0].grade == Grade::blunder);
}

TEST_CASE("a salvo that follows up a wounded ship may search with its other shots") {
    const Observation seen = position("salvo", "E5 hit");
    const review::Assessment assessment = review::assess(seen);
    const auto search = [&](std::string_view other_shot) {
        return review::judge(seen, assessment, std::array{at(other_shot), at("G7")}).back();
    };
    CHECK(search("F5").grade == Grade::best);
    CHECK(search("C3").reason == review::Grounds{Why::left_wounded, at("E5")});
}

TEST_CASE("the heat map is the share of the fleets that cover each cell") {
    const review::HeatMap heat = review::assess(position("size=5x5 fleet=3", "B1 hit")).heat;
    CHECK(heat[at("A1")] == Approx(1.0 / 3));
    CHECK(heat[at("C1")] == Approx(2.0 / 3));
    CHECK(heat[at("B3")] == Approx(1.0 / 3));
    CHECK(heat[at("B1")] == 0);
    CHECK(heat[at("E5")] == 0);
}

TEST_CASE("a hint is graded best, under every preset") {
    for (const Preset& preset : presets()) {
        const game::Game game = game_against(ai::Level::captain, preset.rules);
        const int shots = preset.rules.turn == Turn::salvo ? 3 : 1;
        for (const std::size_t fired : {0U, 4U, 7U}) {
            const Observation seen = game.seen_by(Side::away).after(fired);
            const std::vector<Cell> hint = review::hint(seen, shots);
            CAPTURE(preset.name, fired);
            REQUIRE(std::ssize(hint) == shots);
            for (const auto& judgement : review::judge(seen, review::assess(seen), hint)) {
                CHECK(judgement.grade == Grade::best);
            }
        }
    }
}

TEST_CASE("a hint offers no cell that cannot hit") {
    CHECK(review::hint(position("size=5x5 fleet=3", "A1 hit, B1 hit"), 3) == std::vector{at("C1")});
    CHECK(review::hint(position("size=5x5 fleet=1", "A1 sunk A1"), 1).empty());
}

}  // namespace seabattle::testing
