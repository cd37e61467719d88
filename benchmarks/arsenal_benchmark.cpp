// Whether the arsenal is a better game than the classic one. Fails if a target is missed.

#include <fmt/format.h>

#include <cstdio>

#include "ai/admiral/hider.hpp"
#include "ai/arms/gunner.hpp"
#include "base/estimate.hpp"
#include "flags/flags.hpp"
#include "game/game.hpp"
#include "os/parallel.hpp"
#include "rules/rules_notation.hpp"

namespace seabattle {
namespace {

struct Entrant {
    ai::Level level = ai::Level::admiral;
    std::optional<Weapon> without;
    /// In place of the level's own use of weapons.
    std::optional<ai::Gunner> gunner;
    /// And of its own hiding.
    std::optional<ai::Hider> hider;
};

struct Bout {
    double home_won = 0;
    double starter_won = 0;
    /// Of both sides.
    double turns = 0;
    /// Plain shots with only one-deckers left, and no clue.
    double blind = 0;
};

Bout play(const Rules& rules, const BySide<Entrant>& entrants, Side first, Seed seed) {
    const BySide<ai::Computer> computers{{entrants.home.level, derive(seed, "home")},
                                         {entrants.away.level, derive(seed, "away")}};
    const BySide<ai::Shooter> shooters{computers.home.shooter(rules),
                                       computers.away.shooter(rules)};
    Random dice{derive(seed, "stand-ins")};
    game::Setup setup{rules, first};
    for (const Side side : kBothSides) {
        setup.sides[side] = game::contender_of(computers[side], rules);
        if (const std::optional<ai::Hider>& hider = entrants[side].hider) {
            setup.sides[side].fleet = hider->hide(rules, dice);
        }
    }
    game::Game game{setup};
    Bout bout;
    for (std::optional<Side> last; !game.ended();) {
        const Side side = game.to_move();
        const auto& [level, without, gunner, hider] = entrants[side];
        const Observation& seen = game.seen_by(side);
        Arms arms = game.arms(side);
        if (without) {
            arms.charges[*without] = 0;
        }
        ai::Decision decision{.strike = gunner && arms.any() ? (*gunner)(seen, arms, dice)
                                                             : std::nullopt};
        if (!decision.strike) {
            decision = shooters[side](seen, 1, gunner ? Arms{} : arms);
        }
        bout.turns += std::exchange(last, side) != side ? 1 : 0;
        const bool blind = seen.afloat().front() == Length{1} && !ai::deduce(seen).has_clues();
        bout.blind += blind && !decision.strike ? 1 : 0;
        game::make_call(game, {decision.cells, decision.strike});
    }
    bout.home_won = game.winner() == Side::home ? 100 : 0;
    bout.starter_won = game.winner() == first ? 100 : 0;
    return bout;
}

class Series {
public:
    Series(const Rules& rules, const BySide<Entrant>& entrants, std::size_t games, Seed seed)
        : bouts_(games) {
        os::run_in_parallel(games, os::core_count(), [&](os::WorkQueue& queue) {
            while (const std::optional<std::size_t> game = queue.take()) {
                bouts_[*game] =
                    play(rules, entrants, kBothSides.at(*game % 2), derive(seed, "game", *game));
            }
        });
    }

    /// Prints the figure, and returns its mean.
    [[nodiscard]] double report(std::string_view name, double Bout::*figure) const {
        Estimate estimate;
        for (const Bout& bout : bouts_) {
            estimate.add(bout.*figure);
        }
        fmt::print("{:<52} {:5.1f} ± {:.1f}\n", name, estimate.mean(), estimate.error());
        std::fflush(stdout);
        return estimate.mean();
    }

private:
    std::vector<Bout> bouts_;
};

bool measure(std::size_t games, Seed seed) {
    const Rules armed = parse_rules("arsenal");
    const Entrant top;
    bool met = true;
    const auto expect = [&](bool sound) {
        met = met && sound;
        fmt::print("{}", sound ? "" : "    MISSED\n");
    };
    const auto wins = [&](const std::string& name, const Entrant& home, const Entrant& away) {
        return Series{armed, {home, away}, games, seed}.report(name + ", % won", &Bout::home_won);
    };
    const Series classic{Rules{}, {top, top}, games, seed};
    const Series arsenal{armed, {top, top}, games, seed};
    const double turns = classic.report("Turns of two Admirals, classic", &Bout::turns);
    expect(arsenal.report("Turns, arsenal", &Bout::turns) <= 0.75 * turns);
    const double blind = classic.report("Blind shots, classic", &Bout::blind);
    expect(arsenal.report("Blind shots, arsenal", &Bout::blind) <= 0.5 * blind);
    expect(arsenal.report("The first move, % won", &Bout::starter_won) <= 55);
    for (const Weapon weapon : kWeaponWords.values()) {
        const double won = wins(fmt::format("Admiral with no {}", kWeaponWords.name(weapon)),
                                {top.level, weapon}, top);
        expect(won >= 35 && won <= 47);
    }
    expect(wins("Admiral against an eager copy", top, {top.level, {}, ai::Gunner::eager()}) >= 58);
    expect(wins("Admiral against a copy that hides as usual", top,
                {.hider = ai::Hider::guarded(Rules{})}) >= 50);
    for (const ai::Level level : ai::kLevelWords.values()) {
        if (level > ai::Level::parrot) {
            const auto below = static_cast<ai::Level>(static_cast<int>(level) - 1);
            expect(wins(fmt::format("{} against {}", ai::kLevelWords.name(level),
                                    ai::kLevelWords.name(below)),
                        {level}, {below}) >= 60);
        }
    }
    return met;
}

}  // namespace
}  // namespace seabattle

int main(int argc, char** argv) try {
    using namespace seabattle;
    std::uint64_t games = 2'000;
    std::uint64_t seed = 20261225;
    const flags::Program program{
        .summary = "Measures the arsenal's balance.",
        .flags = {flags::variable("--games", "For each figure", games, flags::Range{2, 1'000'000}),
                  flags::variable("--seed", "", seed)}};
    if (const std::optional<int> status = flags::parse_tool(program, argc, argv)) {
        return *status;
    }
    return measure(games, Seed{seed}) ? 0 : 1;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 2;
}
