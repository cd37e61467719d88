#include "lab/tune/audit.hpp"

#include <algorithm>
#include <functional>

#include "ai/admiral/admiral.hpp"
#include "ai/admiral/hider.hpp"
#include "ai/admiral/trained.hpp"
#include "ai/simulation.hpp"
#include "lab/tune/loss.hpp"
#include "rules/placement.hpp"

namespace seabattle::tune {
namespace {

Estimate fresh_games_at(const Fleet& fleet, const Trial& trial) {
    return over_games(trial,
                      [&](Random& random) { return admiral_at(fleet, trial.rules, {}, random); });
}

/// Fleets that race for the highest cost.
class Race {
public:
    Race(const Rules& rules, Random& random) : rules_(rules), prior_(rules, {}), random_(random) {}

    void enter(const Fleet& fleet) { runners_.push_back({fleet}); }
    [[nodiscard]] const Fleet& leader(std::size_t rank = 0) const {
        return runners_.at(rank).fleet;
    }
    [[nodiscard]] std::size_t size() const { return runners_.size(); }

    /// Shares the games among the runners, and keeps the costliest.
    void run(int games, std::size_t kept) {
        constexpr ai::Effort kEffort{300};
        const ai::Policy policy = ai::Policy::guarded(rules_);
        for (Runner& runner : runners_) {
            const TrainingGame game{rules_, policy.wariness, runner.fleet, prior_};
            for (int left = std::max(games / static_cast<int>(size()), 2); left > 0; --left) {
                runner.excess.add(
                    excess_cost(play_episode(game, policy.network.value(), kEffort, random_)));
            }
        }
        // A newcomer must lead by more than its luck.
        std::ranges::stable_sort(runners_, std::greater{}, [](const Runner& runner) {
            return runner.excess.mean() - 2 / std::sqrt(runner.excess.count());
        });
        runners_.erase(runners_.begin() + static_cast<std::ptrdiff_t>(std::min(kept, size())),
                       runners_.end());
    }

private:
    struct Runner {
        Fleet fleet;
        Estimate excess;
    };

    Rules rules_;
    ai::Prior prior_;
    Random& random_;
    std::vector<Runner> runners_;
};

/// One ship moves at random, most often a short one.
Fleet mutated(const Rules& rules, const Fleet& fleet, Random& random) {
    std::vector<Ship> ships = fleet.ships();
    const int count = static_cast<int>(ships.size());
    ships.erase(ships.begin() + std::max(random.below(count), random.below(count)));
    return complete_fleet(rules, ships, random, fleet.mines()).value_or(fleet);
}

}  // namespace

Attack inside_attack(int search, const Trial& trial) {
    constexpr int kRounds = 10;
    constexpr int kGamesForEach = 6;
    constexpr std::size_t kParents = 5;
    // A salvo is played here one shot at a time, and is judged in shots.
    Trial single = trial;
    single.rules.turn = Turn::one;
    const Rules& rules = single.rules;
    Random random{derive(trial.seed, "inside")};
    Race race{rules, random};
    const int games = search / kRounds;
    const auto field = static_cast<std::size_t>(games / kGamesForEach) + kParents;
    while (race.size() < 2 * field) {
        race.enter(ai::Hider{5 * random.fraction(), 4 * random.fraction()}.hide(rules, random));
    }
    race.run(2 * games, kParents);
    for (int round = 3; round < kRounds; ++round) {
        while (race.size() < field) {
            race.enter(mutated(rules, race.leader(race.size() % kParents), random));
        }
        race.run(games * 2 / 3, 2 * kParents);
        race.run(games / 3, kParents);
    }
    race.run(games, 1);

    const ai::Admiral shooter{ai::Prior{rules, {}}, {ai::trained_shooter(), ai::kMostWary}};
    return {fresh_games_at(race.leader(), single), over_games(single, [&](Random& dice) {
                return ai::fire_until_sunk(
                    rules, fleet_of_admiral(rules, dice),
                    [&](const Observation& seen) { return shooter(seen, 1, dice).cells; });
            })};
}

Attack exact_attack(const attack::GameTree& tree, const Trial& trial) {
    const std::vector<Fleet>& fleets = tree.fleets();
    Random random{derive(trial.seed, "exact")};
    const auto lay = [&] {
        const Fleet fleet = fleet_of_admiral(trial.rules, random);
        return static_cast<std::size_t>(std::ranges::find(fleets, fleet) - fleets.begin());
    };
    std::vector<double> chances(fleets.size());
    std::vector<double> costs(fleets.size());
    for (std::size_t game = 0; game < static_cast<std::size_t>(trial.games) * fleets.size() / 4;
         ++game) {
        ++chances[lay()];
        const std::size_t next = game % fleets.size();
        costs[next] +=
            static_cast<double>(admiral_at(fleets[next], trial.rules, {}, random).shots().size());
    }
    Attack attack{fresh_games_at(
        fleets[static_cast<std::size_t>(std::ranges::max_element(costs) - costs.begin())], trial)};
    const std::vector<int> replied = tree.best_reply(chances).costs;
    while (attack.shooter.count() < trial.games) {
        attack.shooter.add(replied[lay()]);
    }
    return attack;
}

}  // namespace seabattle::tune
