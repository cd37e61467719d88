// What each lesson of the academy is worth: the shots that it takes to sink a classic fleet, by a
// learner who has taken the lessons so far.

#include <fmt/format.h>

#include <array>
#include <functional>

#include "ai/automaton.hpp"
#include "ai/families.hpp"
#include "ai/simulation.hpp"
#include "base/estimate.hpp"
#include "flags/flags.hpp"
#include "os/parallel.hpp"
#include "review/verdict.hpp"
#include "rules/placement.hpp"

namespace seabattle::lessons {
namespace {

/// Returns the shots that one game took.
using Learner = std::function<double(const Fleet&, Seed)>;

double shots_in(const Observation& seen) {
    return static_cast<double>(seen.shots().size());
}

/// Fires at random among the cells that `choice` leaves.
Learner among(const std::function<CellSet(const Observation&)>& choice) {
    return [choice](const Fleet& fleet, Seed seed) {
        Random random{seed};
        return shots_in(ai::fire_until_sunk(Rules{}, fleet, [&](const Observation& seen) {
            return std::vector{random.pick(choice(seen))};
        }));
    };
}

Learner like(ai::Level level, bool remembers = false) {
    return [=](const Fleet& fleet, Seed seed) {
        ai::Computer computer{level, seed};
        if (remembers) {
            computer.memory.add({Rules{}, fleet});
        }
        return shots_in(ai::sink(computer, Rules{}, fleet));
    };
}

CellSet automaton_targets(const Observation& seen) {
    const ai::Deductions known = ai::deduce(seen);
    return ai::Automaton::after(seen, known, seen.unmarked()).targets;
}

/// The least that the lesson on hiding accepts.
Fleet roomy_fleet(Random& random) {
    for (;;) {
        Fleet fleet = ai::annealed_fleet(Rules{}, {.packing = 0.4, .moves = 40}, random);
        if (ai::room_for_boats(Rules{}, fleet).size() >= review::kAmpleRoomInClassic) {
            return fleet;
        }
    }
}

struct LessonRow {
    const char* name = "";
    Learner learner;
    bool hidden = false;
};

void measure_lessons(std::size_t games, Seed seed) {
    const std::vector<LessonRow> rows{
        {"any cell not yet fired at", among(&Observation::unshot)},
        {"never at proven water", among(&Observation::unmarked)},
        {"and finishing wounded ships", among(automaton_targets)},
        {"and seeking the longest (Captain)", like(ai::Level::captain)},
        {"at the likeliest cell (Commodore)", like(ai::Level::commodore)},
        {"Admiral", like(ai::Level::admiral)},
        {"Captain, at a hidden fleet", like(ai::Level::captain), true},
        {"Commodore, at a hidden fleet", like(ai::Level::commodore), true},
        {"Admiral, at a hidden fleet", like(ai::Level::admiral), true},
        {"Admiral, at a fleet seen once", like(ai::Level::admiral, true)}};
    for (const LessonRow& row : rows) {
        std::vector<double> shots(games);
        os::run_in_parallel(games, os::core_count(), [&](os::WorkQueue& queue) {
            while (const std::optional<std::size_t> game = queue.take()) {
                Random random{derive(seed, "fleet", *game)};
                const Fleet fleet = row.hidden
                                        ? roomy_fleet(random)
                                        : ai::draw_fleet(ai::Family::uniform, Rules{}, random);
                shots[*game] = row.learner(fleet, derive(seed, "shots", *game));
            }
        });
        Estimate estimate;
        for (const double each : shots) {
            estimate.add(each);
        }
        fmt::print("{:<36}{:5.1f} ± {:.1f}\n", row.name, estimate.mean(), estimate.error());
        std::fflush(stdout);
    }
}

}  // namespace
}  // namespace seabattle::lessons

int main(int argc, char** argv) try {
    std::uint64_t games = 1000;
    std::uint64_t seed = 20261225;
    namespace flags = seabattle::flags;
    const flags::Program program{
        .summary = "Measures what the academy's lessons claim.",
        .flags = {flags::variable("--games", "For each row", games, flags::Range{2, 1'000'000}),
                  flags::variable("--seed", "", seed)}};
    if (const std::optional<int> status = flags::parse_tool(program, argc, argv)) {
        return *status;
    }
    seabattle::lessons::measure_lessons(games, seabattle::Seed{seed});
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 2;
}
