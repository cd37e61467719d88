// Whether the arena bears out the chance that "Even the odds" shows. Its status is 1 if one is more
// than five points off.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <exception>
#include <thread>

#include "lab/arena/arena.hpp"
#include "review/handicap.hpp"
#include "rules/rules_notation.hpp"

namespace seabattle {
namespace {

bool is_borne_out(std::string_view preset, BySide<ai::Level> levels) {
    review::EvenOdds odds{parse_rules(preset)};
    for (std::uint64_t batch = 0;
         odds.searching() || odds.chance().count() < review::EvenOdds::kEnoughGames; ++batch) {
        odds.add(review::count_wins(odds.rules(), levels, derive(Seed{}, "card", batch),
                                    review::EvenOdds::kGamesAtATime)
                     .finish());
    }
    const Rules& rules = odds.rules();
    const lab::Contest contest{
        .rules = rules,
        .seed = derive(Seed{}, "arena"),
        .competitors = {{[&] { return seats::level_bot(rules, levels.home); }},
                        {[&] { return seats::level_bot(rules.mirrored(), levels.away); }}},
        .games = 2'000};
    Estimate won;
    for (const lab::GameResult& game : lab::hold_contest(
             contest, std::max(std::thread::hardware_concurrency(), 1U), [](std::size_t) {})) {
        won.add(game.winner == Side::home ? 1 : 0);
    }
    fmt::print("{}, {} against {}, at {} on {}: shown {:.1f}%, arena {:.1f}% ± {:.1f}\n", preset,
               ai::kLevelWords.name(levels.home), ai::kLevelWords.name(levels.away),
               rules.fleet.size(), fmt::format("{}x{}", rules.size.width, rules.size.height),
               100 * odds.chance().mean(), 100 * won.mean(), 100 * won.error());
    return std::abs(odds.chance().mean() - won.mean()) <= 0.05;
}

}  // namespace
}  // namespace seabattle

int main() try {
    using seabattle::is_borne_out;
    using seabattle::ai::Level;
    const std::array met{is_borne_out("classic", {Level::sailor, Level::admiral}),
                         is_borne_out("classic", {Level::cadet, Level::captain}),
                         is_borne_out("kids", {Level::cadet, Level::sailor}),
                         is_borne_out("salvo", {Level::sailor, Level::commodore}),
                         is_borne_out("mines", {Level::captain, Level::commodore})};
    return std::ranges::count(met, false) == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 2;
}
