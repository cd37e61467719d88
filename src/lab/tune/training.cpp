#include "lab/tune/training.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "ai/admiral/policy.hpp"
#include "ai/admiral/trained.hpp"
#include "lab/tune/optimiser.hpp"
#include "os/parallel.hpp"

namespace seabattle::tune {
namespace {

/// Each lane plays one game under each of a step's rules, so the lanes take about as long.
constexpr std::size_t kLanes = 2;
constexpr int kRulesPerStep = 12;
constexpr int kGamesPerStep = kRulesPerStep * int{kLanes};
constexpr int kStepsPerReport = 1'000;
constexpr float kOrdinaryEntropy = 0.15F;

/// One thread's share of a step.
struct Lane {
    Gradient shooter;
    Gradient hider;
    std::vector<std::pair<std::string, double>> figures;

    void play(const TrainingGame& game, const ai::Network& network, const TrainingOptions& options,
              float policy, Random& random) {
        const Episode episode = play_episode(game, network, options.effort, random);
        // The fully wary shooter is there to punish the hider, as a sleuth would.
        const bool guards = !game.opponent && game.wariness != ai::kFullyWary;
        const float share = guards ? 1 : kOrdinaryEntropy;
        teach_shooter(episode,
                      {game.weight,
                       policy,
                       {share * options.entropy.always, share * options.entropy.endgame},
                       options.anchor},
                      shooter);
        // An unwary shooter would let the hider settle on a few fleets.
        const float variety = game.wariness == ai::kUnwary ? 0.15F : 0;
        teach_hider(game, episode,
                    {options.hider_entropy.always + variety, options.hider_entropy.endgame}, hider);
        note(game, episode);
    }

    void note(const TrainingGame& game, const Episode& episode) {
        const std::string_view rules = preset_name(game.rules).value_or("house");
        const std::string fleets = game.opponent.value_or("hider");
        if (game.prior.familiarity() > 0 || (fleets != "uniform" && fleets != "hider")) {
            return;
        }
        const char* const wariness = game.wariness == ai::kUnwary      ? "unwary"
                                     : game.wariness == ai::kFullyWary ? "fully wary"
                                                                       : "guarded";
        const bool plain = rules != "house" && game.rules.turn != Turn::salvo;
        const double expected = ai::cost_left(episode.transitions.front().activations);
        figures.emplace_back(fmt::format("{}, {}, {}", rules, fleets, wariness),
                             plain ? excess_cost(episode) + expected
                                   : static_cast<double>(episode.seen.shots().size()));
    }
};

/// Rises from 0 over the first games, while the optimiser's means settle.
float eased_in(int games) {
    return std::clamp(static_cast<float>(games) / 1'000, 0.0F, 1.0F);
}

}  // namespace

Networks Networks::fresh(Seed seed) {
    Random random{derive(seed, "weights")};
    Networks networks{fresh_weights(ai::kShooterLayers, random),
                      fresh_weights(ai::kHiderLayers, random)};
    // The first feature is the logarithm of the cell's chance.
    networks.shooter.head.bypass[0][0] = 2;
    for (ai::Network::Layer& layer : networks.hider.layers) {
        layer.around = {};
    }
    return networks;
}

Networks train(Networks networks, const TrainingOptions& options, const Report& report) {
    const Curriculum curriculum{options.only_rules};
    const int steps = std::max(options.games / kGamesPerStep, 1);
    Random random{derive(options.seed, "train")};
    Optimiser shooter{ai::kShooterLayers};
    Optimiser hider{ai::kHiderLayers};
    Scoreboard board;
    for (int step = 1; step <= steps; ++step) {
        const int played = step * kGamesPerStep;
        std::vector<Rules> rules(kRulesPerStep);
        std::ranges::generate(rules, [&] { return curriculum.draw_rules(random); });
        std::vector<Lane> lanes(
            kLanes, {Gradient{networks.shooter.network()}, Gradient{networks.hider.network()}});
        const Seed seed{random.next()};
        os::run_in_parallel(kLanes, os::core_count(), [&](os::WorkQueue& queue) {
            while (const std::optional<std::size_t> lane = queue.take()) {
                Random dice{derive(seed, "lane", *lane)};
                for (const Rules& each : rules) {
                    lanes[*lane].play(curriculum.draw_game(each, networks.hider.network(), dice),
                                      networks.shooter.network(), options,
                                      played > options.warm_up ? 1 : 0, dice);
                }
            }
        });
        for (const Lane& lane : lanes) {
            for (const auto& [name, figure] : lane.figures) {
                board[name].add(figure);
            }
        }
        for (const Lane& lane : std::span{lanes}.subspan(1)) {
            lanes.front().shooter.add(lane.shooter);
            lanes.front().hider.add(lane.hider);
        }
        const float left =
            1 - (1 - options.last_rate) * static_cast<float>(step) / static_cast<float>(steps);
        shooter.step(networks.shooter, lanes.front().shooter.derivatives(),
                     options.rate * left * eased_in(played));
        hider.step(networks.hider, lanes.front().hider.derivatives(),
                   options.hider_rate * left * eased_in(played - options.warm_up));
        if (step % kStepsPerReport == 0 || step == steps) {
            report(played, networks, std::exchange(board, {}));
        }
    }
    return networks;
}

}  // namespace seabattle::tune
