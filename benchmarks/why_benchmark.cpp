// Whether each part of a game's margin means what it says: it moves when only that thing is
// changed, and luck averages zero. The person at home is played by a level.

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "ai/families.hpp"
#include "base/estimate.hpp"
#include "flags/flags.hpp"
#include "os/parallel.hpp"
#include "review/why.hpp"

namespace seabattle::review {
namespace {

struct Trial {
    const char* name = "";
    ai::Level person = ai::Level::captain;
    ai::Family fleet = ai::Family::uniform;
    ai::Level computer = ai::Level::captain;
    enum class Memory : std::uint8_t { none, other_fleet, same_fleet } memory = Memory::none;
};

using Level = ai::Level;
constexpr auto kWhyTrials = std::to_array<Trial>({
    {"Captain against Captain"},
    {"home shoots like Parrot", Level::parrot},
    {"home shoots like Cadet", Level::cadet},
    {"home shoots like Sailor", Level::sailor},
    {"home shoots like Commodore", Level::commodore},
    {"home packs its fleet", Level::captain, ai::Family::packed},
    {"against Admiral, a stranger", Level::captain, ai::Family::uniform, Level::admiral},
    {"and home shoots like Sailor", Level::sailor, ai::Family::uniform, Level::admiral},
    {"and home shoots like Commodore", Level::commodore, ai::Family::uniform, Level::admiral},
    {"it has seen another fleet", Level::captain, ai::Family::uniform, Level::admiral,
     Trial::Memory::other_fleet},
    {"it has seen this fleet", Level::captain, ai::Family::uniform, Level::admiral,
     Trial::Memory::same_fleet},
});

Why why_of(const Trial& trial, Seed seed, int trials) {
    const Rules rules;
    Random random{derive(seed, "fleets")};
    const Fleet fleet = ai::draw_fleet(trial.fleet, rules, random);
    const Fleet another = ai::draw_fleet(ai::Family::uniform, rules, random);
    ai::Computer computer{trial.computer, derive(seed, "away")};
    if (trial.memory != Trial::Memory::none) {
        computer.memory.add({rules, trial.memory == Trial::Memory::same_fleet ? fleet : another});
    }
    game::Game game{
        {rules, random.pick(kBothSides), {{{}, fleet}, game::contender_of(computer, rules)}}};
    const BySide<ai::Shooter> shooters{
        ai::Computer{trial.person, derive(seed, "home")}.shooter(rules), computer.shooter(rules)};
    while (!game.winner()) {
        game::fire(game, shooters[game.to_move()](game.seen_by(game.to_move()), 1).cells);
    }
    game::Record record = game::begin_record("", game.secret_setup());
    record.log = game.log();
    record.placed_by_hand.home = trial.fleet != ai::Family::uniform;
    return explain(record, review_game(game).finish(), trials).finish();
}

int measure_why(std::size_t games, int trials, Seed seed) {
    fmt::print("{:<32}{:>14}{:>14}{:>14}{:>14}\n", "", "shooting", "placement", "memory", "luck");
    bool unbiased = true;
    for (const Trial& trial : kWhyTrials) {
        std::vector<Why> whys(games);
        os::run_in_parallel(games, os::core_count(), [&](os::WorkQueue& queue) {
            while (const std::optional<std::size_t> game = queue.take()) {
                whys[*game] = why_of(trial, derive(seed, trial.name, *game), trials);
            }
        });
        fmt::print("{:<32}", trial.name);
        for (const auto part : {&Why::shooting, &Why::placement, &Why::memory, &Why::luck}) {
            Estimate estimate;
            for (const Why& why : whys) {
                estimate.add(why.*part);
            }
            fmt::print("{:>+8.1f} ± {:.1f}", estimate.mean(), estimate.error());
            unbiased = unbiased &&
                       (part != &Why::luck || std::abs(estimate.mean()) < 3 * estimate.error());
        }
        fmt::print("\n");
        std::fflush(stdout);
    }
    fmt::print("Luck is within three standard errors of zero in every row: {}\n",
               unbiased ? "yes" : "NO");
    return unbiased ? 0 : 1;
}

}  // namespace
}  // namespace seabattle::review

int main(int argc, char** argv) try {
    std::uint64_t games = 60;
    // Fewer than in the game, which adds noise but no bias.
    int trials = 2;
    std::uint64_t seed = 20261225;
    namespace flags = seabattle::flags;
    const flags::Program program{
        .summary = "Checks the four parts of a game's margin.",
        .flags = {flags::variable("--games", "For each row", games, flags::Range{2, 100'000}),
                  flags::variable("--trials", "Trial games for each figure", trials,
                                  flags::Range{1, 1'000}),
                  flags::variable("--seed", "", seed)}};
    if (const std::optional<int> status = flags::parse_tool(program, argc, argv)) {
        return *status;
    }
    return seabattle::review::measure_why(games, trials, seabattle::Seed{seed});
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 2;
}
