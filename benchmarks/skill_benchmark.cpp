// Whether "shots thrown away" means what it says: for players of known strength it should be their
// real extra shots, and for people it should foretell how they do in their other games.

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <fstream>
#include <functional>
#include <map>
#include <numeric>

#include "ai/simulation.hpp"
#include "base/estimate.hpp"
#include "base/text.hpp"
#include "flags/flags.hpp"
#include "os/parallel.hpp"
#include "review/grading.hpp"
#include "rules/placement.hpp"
#include "rules/rules_notation.hpp"

namespace seabattle::review {
namespace {

using Aim = std::function<std::vector<Cell>(const Observation&, int guns)>;
/// Makes the player of one game.
using Marksman = std::function<Aim(const Rules&, Seed)>;

Marksman like_level(ai::Level level) {
    return [level](const Rules& rules, Seed seed) -> Aim {
        return [shooter = ai::Computer{level, seed}.shooter(rules)](
                   const Observation& seen, int guns) { return shooter(seen, guns).cells; };
    };
}

/// It fires as the hints would have it, from a smaller sample.
Aim best_play(const Rules& rules, Seed seed) {
    return [admiral = ai::Admiral{ai::Prior{rules, {}}, ai::Policy::greedy()},
            random = Random{seed}](const Observation& seen, int guns) mutable {
        return admiral(seen, guns, random).cells;
    };
}

Aim by_hints(const Rules& /*rules*/, Seed /*seed*/) {
    return [](const Observation& seen, int guns) { return hint(seen, assess(seen), guns); };
}

double waste_of(const Observation& seen, std::span<const Cell> volley) {
    double waste = 0;
    for (const Judgement& judgement : judge(seen, assess(seen), volley)) {
        waste += judgement.waste;
    }
    return waste;
}

enum class Tally : std::uint8_t { shots, waste };

/// Every player meets the same fleets. A salvo has a shot for each ship that is afloat, and the
/// rest of the last one does not count.
Estimate over_games(const Rules& rules, const Marksman& player, Tally tally, std::size_t games,
                    Seed seed) {
    std::vector<double> figures(games);
    os::run_in_parallel(games, os::core_count(), [&](os::WorkQueue& queue) {
        while (const std::optional<std::size_t> game = queue.take()) {
            Random random{derive(seed, "fleet", *game)};
            const Aim aim = player(rules, derive(seed, "shots", *game));
            const Observation end = ai::fire_until_sunk(
                rules, random_fleet(rules, random), [&](const Observation& seen) {
                    std::vector<Cell> cells = aim(
                        seen,
                        std::min(ai::full_volley(seen), static_cast<int>(seen.afloat().size())));
                    figures[*game] += tally == Tally::waste ? waste_of(seen, cells) : 0;
                    return cells;
                });
            const auto last_hit =
                std::find_if(end.shots().rbegin(), end.shots().rend(),
                             [](const Shot& shot) { return shot.answer.struck(); });
            figures[*game] +=
                tally == Tally::shots ? static_cast<double>(end.shots().rend() - last_hit) : 0;
        }
    });
    Estimate estimate;
    for (const double figure : figures) {
        estimate.add(figure);
    }
    return estimate;
}

/// False if the measure misses a level by more than its tolerance and the noise, or if a level
/// beats the hints.
bool measure_levels(const std::string& name, std::size_t games, std::size_t reviewed, Seed seed) {
    const Rules rules = parse_rules(name);
    const Estimate best = over_games(rules, best_play, Tally::shots, games, seed);
    const Estimate hinted = over_games(rules, by_hints, Tally::waste, reviewed / 4 + 2, seed);
    fmt::print(
        "\n{}: best play needs {:.1f} ± {:.1f} shots; following every hint throws away {:.2f}\n",
        name, best.mean(), best.error(), hinted.mean());
    bool sound = true;
    for (const ai::Level level : ai::kLevelWords.values()) {
        const Estimate shots = over_games(rules, like_level(level), Tally::shots, games, seed);
        const Estimate waste = over_games(rules, like_level(level), Tally::waste, reviewed, seed);
        const double extra = shots.mean() - best.mean();
        const double error = std::hypot(shots.error(), best.error());
        const double beyond = std::abs(waste.mean() - extra) - std::max(1.0, 0.15 * extra);
        fmt::print("  {:10} really {:5.1f} ± {:.1f}   measured {:5.1f} ± {:.1f}{}\n",
                   ai::kLevelWords.name(level), extra, error, waste.mean(), waste.error(),
                   beyond > 0 ? "   off by more than one shot and 15%" : "");
        std::fflush(stdout);
        sound =
            sound && beyond < 2 * std::hypot(error, waste.error()) && hinted.mean() <= waste.mean();
    }
    return sound;
}

struct PersonsGame {
    std::string board;
    Observation seen;
    double shots = 0;
    double waste = 0;
};
using People = std::map<std::string, std::vector<PersonsGame>>;

/// A heading, and then a line for each shot: player, board, number from 1, row and column from 0,
/// and 0 for a miss.
People read_people(const std::string& file, const Rules& rules) {
    std::ifstream in{file};
    std::string line;
    if (!std::getline(in, line)) {
        throw BadInput(file + " cannot be read");
    }
    People people;
    while (std::getline(in, line)) {
        const std::vector<std::string_view> fields = split(trimmed(line), ",");
        const auto number = [&](std::size_t place) {
            return static_cast<int>(parse_unsigned(fields.at(place)).value());
        };
        std::vector<PersonsGame>& games = people[std::string{fields.at(0)}];
        if (number(2) == 1 || games.empty()) {
            games.push_back({std::string{fields.at(1)}, Observation{rules}});
        }
        PersonsGame& game = games.back();
        const Cell cell{number(4), number(3)};
        game.waste += waste_of(game.seen, std::array{cell});
        game.shots += 1;
        game.seen.record({cell, {fields.at(5) == "0" ? Outcome::miss : Outcome::hit}});
    }
    return people;
}

using Figure = double PersonsGame::*;

/// So that a person who drew easy boards gains nothing.
void take_off_boards_means(People& people, Figure figure) {
    std::map<std::string, Estimate> boards;
    for (const auto& [name, games] : people) {
        for (const PersonsGame& game : games) {
            boards[game.board].add(game.*figure);
        }
    }
    for (auto& [name, games] : people) {
        std::ranges::for_each(
            games, [&](PersonsGame& game) { game.*figure -= boards[game.board].mean(); });
    }
}

/// The correlation of a figure in half of a person's games with one in the rest, over every way to
/// halve them.
double foretelling(const People& people, Figure known, Figure foretold) {
    double both = 0;
    double first = 0;
    double second = 0;
    for (const auto& [name, games] : people) {
        for (unsigned half = 0; half < 1U << std::min(games.size(), std::size_t{16}); ++half) {
            if (std::abs(2 * std::popcount(half) - static_cast<int>(games.size())) > 1) {
                continue;
            }
            std::array<Estimate, 2> means;
            for (unsigned bits = half; const PersonsGame& game : games) {
                means.at(bits & 1U).add(game.*((bits & 1U) == 0 ? known : foretold));
                bits >>= 1U;
            }
            both += means[0].mean() * means[1].mean();
            first += means[0].mean() * means[0].mean();
            second += means[1].mean() * means[1].mean();
        }
    }
    return both / std::sqrt(first * second);
}

bool measure_people(const std::string& file) {
    People people =
        read_people(file, parse_rules("size=5x5 fleet=3,2,2 touch=corners sunk=silent"));
    Estimate waste;
    for (const auto& [name, games] : people) {
        for (const PersonsGame& game : games) {
            waste.add(game.waste);
        }
    }
    take_off_boards_means(people, &PersonsGame::shots);
    take_off_boards_means(people, &PersonsGame::waste);
    const double by_shots = foretelling(people, &PersonsGame::shots, &PersonsGame::shots);
    const double by_waste = foretelling(people, &PersonsGame::waste, &PersonsGame::shots);
    fmt::print(
        "\n{} people threw away {:.2f} ± {:.2f} shots a game.\nCorrelation of half of a person's "
        "games with the shots of the rest: by shots {:.2f}, by shots thrown away {:.2f}.\nWith the "
        "shots thrown away in the rest: {:.2f}\n",
        people.size(), waste.mean(), waste.error(), by_shots, by_waste,
        foretelling(people, &PersonsGame::waste, &PersonsGame::waste));
    return by_waste > by_shots;
}

}  // namespace
}  // namespace seabattle::review

int main(int argc, char** argv) try {
    using namespace seabattle;
    std::vector<std::string> rules;
    std::string people;
    std::uint64_t games = 2'000;
    std::uint64_t reviewed = 60;
    std::uint64_t seed = 20261225;
    const flags::Range count{2, 1'000'000};
    const flags::Program program{
        .summary = "Checks the measure of skill.",
        .flags = {flags::variable("--rules",
                                  "A preset, or KEY=VALUE words; by default three presets", rules),
                  flags::variable("--games", "For each player's real shots", games, count),
                  flags::variable("--reviewed", "Games for each player's measure", reviewed, count),
                  flags::variable("--people", "Check it on the games in this file instead", people),
                  flags::variable("--seed", "", seed)}};
    if (const std::optional<int> status = flags::parse_tool(program, argc, argv)) {
        return *status;
    }
    if (!people.empty()) {
        return review::measure_people(people) ? 0 : 1;
    }
    bool sound = true;
    for (const std::string& name :
         rules.empty() ? std::vector<std::string>{"classic", "western", "salvo"} : rules) {
        sound = review::measure_levels(name, games, reviewed, Seed{seed}) && sound;
    }
    return sound ? 0 : 1;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 2;
}
