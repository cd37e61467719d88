#include "ai/odds.hpp"

#include <cmath>

#include "ai/evaluation.hpp"
#include "ai/games.hpp"
#include "ai/portable_math.hpp"
#include "rules/placement.hpp"
#include "support/catch.hpp"

namespace seabattle::testing {
namespace {

using ai::Effort;

/// Every legal fleet once, found with nothing but find_clash().
void list_fleets(const Rules& rules, std::vector<Ship>& ships, std::vector<Fleet>& fleets) {
    if (ships.size() == rules.fleet.size()) {
        fleets.emplace_back(rules, ships);
        return;
    }
    const Length length = rules.fleet[ships.size()];
    for_each_ship_within(rules.sea(), length, rules.hull, [&](const Ship& ship) {
        const bool in_order =
            ships.empty() || ships.back().length() != length || ships.back() < ship;
        if (in_order && !find_clash(rules, ship, ships)) {
            ships.push_back(ship);
            list_fleets(rules, ships, fleets);
            ships.pop_back();
        }
    });
}

Grid<double> share_with_a_deck(const std::vector<Fleet>& fleets) {
    Grid<double> share;
    for (const Fleet& fleet : fleets) {
        for (const Cell cell : fleet.cells()) {
            share[cell] += 1 / static_cast<double>(fleets.size());
        }
    }
    return share;
}

double widest_gap(const Grid<double>& one, const Grid<double>& other) {
    double gap = 0;
    for (const Cell cell : CellSet::whole(kLargestBoard)) {
        gap = std::max(gap, std::abs(one[cell] - other[cell]));
    }
    return gap;
}

/// Fires at random, and drops the fleets that would have answered otherwise.
void check_against_brute_force(const Rules& rules, std::vector<Fleet> fleets, Random& random) {
    const Fleet truth = random.pick(fleets);
    for (Observation seen{rules}; !seen.all_sunk();) {
        const Cell cell =
            random.pick(random.below(2) == 0 ? seen.unshot() : truth.cells() - seen.hits());
        const Answer answer = answer_shot(rules, truth, seen.hits(), cell);
        std::erase_if(fleets, [&](const Fleet& fleet) {
            return answer_shot(rules, fleet, seen.hits(), cell) != answer;
        });
        seen.record({cell, answer});

        const ai::Census census = ai::take_census(seen, ai::kOddsEffort, random);
        REQUIRE(census.exact);
        REQUIRE(census.fleets == static_cast<double>(fleets.size()));
        REQUIRE(widest_gap(ai::odds(seen, census), share_with_a_deck(fleets)) < 1e-9);
    }
}

TEST_CASE("The odds are those of brute force, under every rule of contact and of announcing") {
    Random random{Seed{1}};
    for (const char* board :
         {"size=5x5 fleet=3,2,1", "size=6x5 fleet=5,2,2", "size=5x5 fleet=4,1,1"}) {
        for (const Touch touch : kTouchWords.values()) {
            Rules rules = parse_rules(board);
            rules.touch = touch;
            std::vector<Ship> ships;
            std::vector<Fleet> fleets;
            list_fleets(rules, ships, fleets);
            for (const Sinking sinking : kSinkingWords.values()) {
                rules.sinking = sinking;
                INFO(to_string(rules));
                check_against_brute_force(rules, fleets, random);
            }
        }
    }
}

TEST_CASE("Sampled odds and counts average to the exact ones") {
    const Observation seen = GENERATE(
        position("size=7x7 fleet=3,2,2,1,1", "D4 hit, A1 miss"),
        position("size=7x7 fleet=3,2,2,1,1 touch=corners sunk=silent", "D4 hit, F4 hit, B2 miss"),
        position("size=7x6 fleet=4,3,2,2,1 touch=free sunk=length", "C3 hit, E3 hit, D3 sunk 2"),
        position("size=15x12 fleet=6,5,3", "O12 hit, H8 miss"));
    INFO(to_string(seen.rules()));
    Random random{Seed{2}};
    const ai::Census exact = ai::take_census(seen, Effort{1'000'000}, random);
    REQUIRE(exact.exact);

    constexpr int kRuns = 150;
    double fleets = 0;
    Grid<double> mean;
    for (int run = 0; run < kRuns; ++run) {
        const ai::Census sampled = ai::take_census(seen, Effort{40}, random);
        REQUIRE_FALSE(sampled.exact);
        const Grid<double> decks = sampled.decks();
        fleets += sampled.fleets / kRuns;
        for (const Cell cell : seen.rules().board()) {
            mean[cell] += decks[cell] * sampled.fleets / kRuns / exact.fleets;
        }
    }
    CHECK(fleets == Approx(exact.fleets).epsilon(0.02));
    CHECK(widest_gap(mean, exact.decks()) < 0.025);
}

TEST_CASE("The sampler's weights add up to the known numbers of fleets") {
    Random random{Seed{3}};
    const auto fleets = [&](std::string_view rules) {
        return ai::take_census(position(rules, ""), Effort{100'000}, random).fleets;
    };
    CHECK(fleets("classic") == Approx(1'855'545'978'831'780.0).epsilon(0.015));
    CHECK(fleets("western") == Approx(15'046'987'768.0).epsilon(0.001));
}

TEST_CASE("The odds on a crowded board are close to the exact ones") {
    const Observation seen = position("size=7x7", "D4 miss, A1 hit, B1 hit, C1 hit, D1 sunk A1-D1");
    Random random{Seed{4}};
    const ai::Census exact = ai::take_census(seen, Effort{20'000'000}, random);
    REQUIRE(exact.exact);
    const ai::Census sampled = ai::take_careful_census(seen, Effort{8'000}, random);
    REQUIRE_FALSE(sampled.exact);
    CHECK(sampled.fleets == Approx(exact.fleets).epsilon(0.15));
    CHECK(widest_gap(sampled.decks(), exact.decks()) < 0.05);
}

TEST_CASE("Mirrored cells of a crowded board get about the same odds") {
    const Observation seen = GENERATE(position("size=7x7", "D4 miss"),
                                      position("fleet=4,4,4,4,3,3,3,3,2,2,2,2,1,1,1,1", ""));
    Random random{Seed{4}};
    const Grid<double> odds = ai::odds(seen, ai::kOddsEffort, random);
    Grid<double> mirrored;
    for (const Cell cell : seen.rules().board()) {
        mirrored[cell] = odds[{seen.rules().size.width - 1 - cell.col, cell.row}];
    }
    CHECK(widest_gap(odds, mirrored) < 0.1);
}

TEST_CASE("Where no sample fits, backtracking still finds placements") {
    const Observation seen = position("size=9x9 fleet=4,4,4,4,4,4,4,4,4,4", "");
    Random random{Seed{5}};
    const ai::Census census = ai::take_census(seen, Effort{1}, random);
    CHECK(census.fleets == 0);
    CHECK_FALSE(census.placements.empty());
}

TEST_CASE("Answers that no fleet could give still get odds, a hint and a legal shot") {
    const Observation seen = position("fleet=3,2", "A1 hit, A2 miss, B1 miss");
    Random random{Seed{6}};
    CHECK(ai::odds(seen, Effort{100}, random)[at("E5")] > 0);
    const CellSet targets = ai::Evaluation{seen, ai::take_census(seen, Effort{100}, random),
                                           ai::Evaluation::judge_for(seen.rules())}
                                .targets();
    CHECK((!targets.empty() && seen.unmarked().includes(targets)));
    for (const ai::Level level : ai::kLevelWords.values()) {
        CHECK(seen.unmarked().contains(ai::Computer{level}.aim(seen, 1).at(0)));
    }
}

TEST_CASE("An evaluation likes best a cell that finishes the wounded ship") {
    Random random{Seed{7}};
    const Observation seen = position("classic", "E5 hit, F5 hit, A1 miss");
    const ai::Evaluation evaluation{seen, ai::take_census(seen, Effort{500}, random),
                                    ai::Evaluation::judge_for(seen.rules())};
    const Grid<double> scores = evaluation.scores();
    CHECK(evaluation.targets() == cells("D5 G5"));
    CHECK(std::max(scores[at("D5")], scores[at("G5")]) == 1);
    CHECK(scores[at("J10")] == 0);
}

TEST_CASE("The portable exp and log agree with the C library's") {
    for (int step = -300; step <= 300; ++step) {
        const double x = step * 0.37;
        CHECK(ai::portable_exp(x) == Approx(std::exp(x)).epsilon(1e-6));
        CHECK(ai::portable_log(std::exp(x)) == Approx(x).margin(1e-6));
    }
}

}  // namespace
}  // namespace seabattle::testing
