#include "review/grading.hpp"

#include "review/messages.hpp"
#include "support/catch.hpp"
#include "support/review_games.hpp"

namespace seabattle::testing {
namespace {

using review::Grade;
using Why = review::Grounds::Kind;

review::Judgement judged(const Observation& seen, std::string_view cell) {
    return review::judge(seen, review::assess(seen), std::array{at(cell)}).front();
}

std::vector<Cell> hint_at(const Observation& seen, int shots) {
    return review::hint(seen, review::assess(seen), shots);
}

}  // namespace

TEST_CASE("a best shot is praised for what made it so, in figures that can be counted") {
    CHECK(judged(position(kTinyRules, "A1 hit, B1 hit"), "C1").reason.kind == Why::certain);
    CHECK(judged(position("size=5x5 fleet=1", "A1 miss"), "C3").reason.kind == Why::all_alike);
    CHECK(as_sentence(message_of(judged(position("size=5x5 fleet=3", ""), "C3").reason)) ==
          "A 3-deck ship fits here in 6 ways.");
    CHECK(as_sentence(message_of(judged(position("size=7x7 fleet=4", "D4 hit"), "C4").reason)) ==
          "The ship hit at D4 can reach this cell in 3 ways.");
    CHECK(as_sentence(message_of(judged(position("classic", ""), "C1").reason)) ==
          "Edges are likelier, as a ship there leaves the rest more room. A 4-deck ship fits here "
          "in 4 ways.");
}

TEST_CASE("what a hint says of the water that it would clear is what it shows") {
    const game::Game game =
        game_against(ai::Level::admiral, parse_rules(GENERATE("classic", "near")));
    int told = 0;
    for (std::size_t shots = 0; shots < game.seen_by(Side::away).shots().size(); ++shots) {
        const Observation seen = game.seen_by(Side::away).after(shots);
        const Cell cell = hint_at(seen, 1).at(0);
        const review::Grounds reason = judged(seen, to_string(cell)).reason;
        CHECK(std::ranges::all_of(reason.places, [&](const Ship& place) {
            return place.covers(cell) && seen.admits(place);
        }));
        if (reason.kind == Why::informative) {
            ++told;
            const CellSet centre =
                reason.places.empty() ? CellSet{cell} : reason.places.at(0).cells();
            CHECK(reason.cleared == ((centre.with_neighbours() - centre) & seen.unmarked()));
        }
    }
    CHECK(told > 0);
}

TEST_CASE("a shot that cannot hit is a blunder that loses all") {
    const Observation seen = position("size=5x5 fleet=2,1", "E5 sunk E5, A2 miss, B1 miss");
    for (const auto& [cell, why] :
         {std::pair{"D4", Why::proven_water}, {"A1", Why::nothing_fits}}) {
        const review::Judgement judgement = judged(seen, cell);
        CHECK(judgement.grade == Grade::blunder);
        CHECK(judgement.reason.kind == why);
        CHECK(judgement.waste == 1);
    }
}

TEST_CASE("leaving a wounded ship names it, and the better cell finishes it") {
    const review::Judgement judgement = judged(position(kTinyRules, "A1 hit, B1 hit"), "E5");
    CHECK(judgement.is_mistake());
    CHECK(judgement.reason == review::Grounds{Why::left_wounded, at("B1")});
    CHECK(judgement.better == at("C1"));
}

TEST_CASE("a shot that turns from a ship that is found is told so, even where no other can be") {
    CHECK(judged(position("size=6x6 fleet=2", "B3 hit"), "E5").reason ==
          review::Grounds{Why::left_wounded, at("B3")});
    Observation named = position("size=6x6 fleet=2,1 mines=1", "A1 miss");
    named.record_naming(at("B3"));
    const review::Judgement judgement = judged(named, "E5");
    CHECK(
        (judgement.is_mistake() && judgement.reason == review::Grounds{Why::left_named, at("B3")}));
}

TEST_CASE("the cramped side of a wounded ship is the wrong way") {
    // Of the six places left for the ship, one covers E4 and four cover D5.
    const review::Judgement judgement =
        judged(position("size=9x9 fleet=5", "E5 hit, E6 miss"), "E4");
    CHECK(judgement.reason == review::Grounds{Why::wrong_way, at("E5")});
    CHECK(judgement.grade == Grade::inaccurate);
}

TEST_CASE("a poor hunting shot says whether the longest ship could have been there") {
    const review::Judgement pocket =
        judged(position("size=6x6 fleet=4,1", "A2 miss, B1 miss"), "A1");
    CHECK(pocket.reason == review::Grounds{.kind = Why::too_cramped, .ship = Length{4}});
    CHECK(judged(position("size=7x7 fleet=3", ""), "A1").reason.kind == Why::unlikely);
}

TEST_CASE("a poor cell costs more where best play would leave most of the water alone") {
    // Under the classic rules the search for one-deckers goes nearly everywhere in the end.
    const double with_boats =
        judged(position("fleet=5,4,3,3,2,1,1,1,1 touch=free", ""), "A1").waste;
    CHECK(judged(position("western", ""), "A1").waste > 2 * with_boats);
    CHECK(with_boats > 0);
}

TEST_CASE("mirrored cells of an empty board get the same chance and grade") {
    const Observation seen{Rules{}};
    const review::Assessment assessment = review::assess(seen);
    const review::Choices choices = review::weigh_choices(seen, assessment.evaluation);
    for (const Cell cell : seen.unshot()) {
        const Cell twin{9 - cell.row, cell.col};
        CHECK(assessment.heat[cell] == assessment.heat[twin]);
        CHECK(choices.waste[cell] == Approx(choices.waste[twin]));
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
    CHECK(seen.unmarked().contains(hint_at(seen, 1).at(0)));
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

TEST_CASE("a salvo is blamed for shots that would find the same ships, in whatever order") {
    const Observation seen = position("salvo", "");
    const review::Assessment assessment = review::assess(seen);
    std::array volley{at("E5"), at("E6"), at("F5"), at("F6"), at("D5")};
    const std::vector<review::Judgement> judgements = review::judge(seen, assessment, volley);
    CHECK(std::ranges::any_of(judgements, [](const review::Judgement& each) {
        return each.is_mistake() && each.reason.bunched;
    }));
    std::ranges::reverse(volley);
    CHECK(review::judge(seen, assessment, volley).back() == judgements.front());
}

TEST_CASE("a salvo's hint is spread, as Admiral's salvo is") {
    const std::vector<Cell> salvo = hint_at(position("salvo", ""), 5);
    CellSet beside;
    for (const Cell cell : salvo) {
        CHECK_FALSE(beside.contains(cell));
        beside |= CellSet{cell}.with_sides();
    }
    CHECK(salvo.size() == 5);
}

TEST_CASE("a salvo that follows up a wounded ship may search with its other shots") {
    const Observation seen = position("salvo", "E5 hit");
    const review::Assessment assessment = review::assess(seen);
    const auto search = [&](std::string_view other_shot) {
        return review::judge(seen, assessment, std::array{at(other_shot), at("G7")}).back();
    };
    CHECK_FALSE(search("F5").is_mistake());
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
            const std::vector<Cell> hint = hint_at(seen, shots);
            CAPTURE(preset.name, fired);
            REQUIRE(std::ssize(hint) == shots);
            for (const auto& judgement : review::judge(seen, review::assess(seen), hint)) {
                CHECK(judgement.grade == Grade::best);
            }
        }
    }
}

TEST_CASE("a hint offers no cell that cannot hit") {
    CHECK(hint_at(position("size=5x5 fleet=3", "A1 hit, B1 hit"), 3) == std::vector{at("C1")});
    CHECK(hint_at(position("size=5x5 fleet=1", "A1 sunk A1"), 1).empty());
}

}  // namespace seabattle::testing
