// Shows that the review's figures mean something, and times it. Fails if a target is missed.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <vector>

#include "flags/flags.hpp"
#include "review/review.hpp"
#include "review/verdict.hpp"
#include "review/win_chance.hpp"
#include "rules/placement.hpp"
#include "rules/rules_notation.hpp"
#include "support/play_out.hpp"

namespace seabattle::review {
namespace {

constexpr double kSecondsAllowed = 2;

double cpu_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

bool target(bool met, std::string_view claim) {
    fmt::print("{} {}\n", met ? "met:   " : "MISSED:", claim);
    return met;
}

enum class Fleets : std::uint8_t { uniform, own };

/// Games in order of `index` go through every pair of levels.
game::Game play_game(const Rules& rules, int index, Fleets fleets, Random& random) {
    const auto levels = ai::kLevelWords.values();
    const auto seat = [&](std::size_t turn) {
        const ai::Computer computer{levels.at(turn % levels.size()), Seed{random.next()}};
        return fleets == Fleets::own ? game::contender_of(computer, rules)
                                     : game::Contender{computer, random_fleet(rules, random)};
    };
    const auto pairing = static_cast<std::size_t>(index);
    game::Game game{
        {rules, random.pick(kBothSides), {seat(pairing), seat(pairing / levels.size())}}};
    testing::play_out(game);
    return game;
}

/// Also checks that luck averages zero, which it does only if the chances are true.
bool measure_reviews(const Rules& rules, int games, Random random) {
    fmt::print("\n{} games reviewed, uniform fleets\n", games);
    Estimate luck;
    Estimate seconds;
    double slowest = 0;
    for (int index = 0; index < games; ++index) {
        const game::Game game = play_game(rules, index, Fleets::uniform, random);
        const double start = cpu_seconds();
        const Review review = review_game(game).finish();
        const double spent = cpu_seconds() - start;
        seconds.add(spent);
        slowest = std::max(slowest, spent);
        for (const Side side : kBothSides) {
            luck.add(review.summaries[side].luck());
        }
    }
    fmt::print("luck: {:+.3f} ± {:.3f} hits\n", luck.mean(), luck.error());
    fmt::print("a review takes {:.2f} s of CPU on average, {:.2f} s at most\n", seconds.mean(),
               slowest);
    const double allowed = rules == Rules{} ? 0.5 : 5;
    const bool quick =
        target(slowest < allowed, fmt::format("every review is complete within {} s", allowed));
    return target(std::abs(luck.mean()) < 3 * luck.error(),
                  "luck is within three standard errors of 0") &&
           quick;
}

/// What one game adds to one tenth.
struct Bets {
    double positions = 0;
    double given = 0;
    double won = 0;
};

using Tenths = std::array<Bets, 10>;

/// Each position is counted once, as `home` sees it.
Tenths bets_on(const game::Game& game) {
    Tenths tenths{};
    Standing standing = opening_of(game);
    for (std::size_t volley = 0; volley < game.log().volleys().size(); ++volley) {
        const double chance = home_chance(standing);
        Bets& bets = tenths.at(std::min(static_cast<std::size_t>(10 * chance), tenths.size() - 1));
        bets.positions += 1;
        bets.given += chance;
        bets.won += game.winner() == Side::home ? 1 : 0;
        advance(standing, game, volley);
    }
    return tenths;
}

/// Prints one tenth, and returns by how much its positions were misjudged. Positions of one game
/// share its result, so the error is taken over games.
double report_tenth(const std::vector<Tenths>& games, std::size_t tenth) {
    Bets all;
    for (const Tenths& game : games) {
        all.positions += game.at(tenth).positions;
        all.given += game.at(tenth).given;
        all.won += game.at(tenth).won;
    }
    const double gap = (all.won - all.given) / all.positions;
    double squares = 0;
    for (const Tenths& game : games) {
        const Bets& bets = game.at(tenth);
        squares += std::pow(bets.won - bets.given - gap * bets.positions, 2);
    }
    fmt::print("{:3}-{:<3} {:9} {:9.1f} {:7.1f} ± {:.1f}\n", 10 * tenth, 10 * tenth + 10,
               all.positions, 100 * all.given / all.positions, 100 * all.won / all.positions,
               100 * std::sqrt(squares) / all.positions);
    return std::abs(gap);
}

bool measure_calibration(const Rules& rules, int games, Random random) {
    fmt::print("\n{} games forecast, each level placing its own fleet\n", games);
    std::vector<Tenths> bets(static_cast<std::size_t>(games));
    std::ranges::generate(bets, [&, index = 0]() mutable {
        return bets_on(play_game(rules, index++, Fleets::own, random));
    });
    fmt::print("tenth   positions   given %   won %\n");
    bool calibrated = true;
    for (std::size_t tenth = 0; tenth < Tenths{}.size(); ++tenth) {
        calibrated = report_tenth(bets, tenth) <= 0.05 && calibrated;
    }
    return target(calibrated, "each tenth is won within 5 points of the chance given");
}

bool measure_verdict(const Rules& rules, Random random) {
    const Fleet fleet = random_fleet(rules, random);
    const double start = cpu_seconds();
    const Verdict verdict = judge_placement(rules, fleet, trial_games(rules)).finish();
    const double seconds = cpu_seconds() - start;
    fmt::print("\na verdict on a placement takes {:.2f} s of CPU: {} games each, ± {:.1f} shots\n",
               seconds, verdict.games, verdict.this_fleet.error());
    return target(seconds < kSecondsAllowed, "the verdict is complete within 2 s");
}

}  // namespace
}  // namespace seabattle::review

int main(int argc, char** argv) try {
    using namespace seabattle;
    std::string rules_text = "classic";
    int reviewed = 1'000;
    int forecast = 4'000;
    std::uint64_t seed = 20261225;
    const flags::Range count{.least = 2, .most = 1'000'000, .or_zero = true};
    const flags::Program program{
        .summary = "Checks the review's luck, chance of winning and speed",
        .flags = {flags::variable("--rules", "A preset, or KEY=VALUE words", rules_text),
                  flags::variable("--reviewed", "Games to grade; 0 for none", reviewed, count),
                  flags::variable("--forecast", "Games to forecast; 0 for none", forecast, count),
                  flags::variable("--seed", "Of the games", seed)}};
    if (const std::optional<int> status = flags::parse_tool(program, argc, argv)) {
        return *status;
    }

    const Rules rules = parse_rules(rules_text);
    const auto dice = [&](std::string_view part) { return Random{derive(Seed{seed}, part)}; };
    const std::array met{
        review::measure_verdict(rules, dice("verdict")),
        reviewed == 0 || review::measure_reviews(rules, reviewed, dice("grades")),
        forecast == 0 || review::measure_calibration(rules, forecast, dice("calibration"))};
    return std::ranges::count(met, false) == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 2;
}
