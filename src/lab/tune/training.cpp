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

/// Each lane plays one game in each of a step's settings, so the lanes take about as long.
constexpr std::size_t kLanes = 2;
constexpr int kSettingsPerStep = 12;
constexpr int kGamesPerStep = kSettingsPerStep * int{kLanes};
constexpr int kStepsPerReport = 1'000;
static_assert(kSettingsPerStep <= Curriculum::kStudies);

/// One thread's share of a step.
struct Lane {
    struct Played {
        Fleet fleet;
        Observation seen;
        /// See Study::observe().
        double excess = 0;
    };

    Gradient gradient;
    std::vector<std::pair<std::string, double>> figures;
    std::vector<Played> played;

    void play(const TrainingGame& game, const ai::Network& network, const TrainingOptions& options,
              float policy, Random& random) {
        const Episode episode = play_episode(game, network, options.effort, random);
        teach_shooter(episode, {game.weight, policy, options.softness, options.anchor}, gradient);
        const float expected = episode.volleys.front().expected();
        const float excess = excess_cost(episode);
        note(game, episode, double{expected} + excess);
        played.push_back({game.fleet, episode.seen, excess / expected});
    }

    /// After the step, so that the order of the lanes is fixed.
    void tell(std::span<const Setting> settings, Scoreboard& board) const {
        for (const auto& [name, figure] : figures) {
            board[name].add(figure);
        }
        for (std::size_t game = 0; game < settings.size(); ++game) {
            if (Study* const study = settings[game].study) {
                study->observe(played[game].fleet, played[game].seen, played[game].excess);
            }
        }
    }

    /// `cost` is the game's, with the luck of the shooter's dice taken out.
    void note(const TrainingGame& game, const Episode& episode, double cost) {
        const std::string_view rules = preset_name(game.rules).value_or("house");
        const std::string& fleets = game.opponent;
        if (game.prior.familiarity() > 0 || (fleets != "uniform" && fleets != "study")) {
            return;
        }
        const char* const wariness = game.wariness == ai::kUnwary ? "unwary" : "guarded";
        const bool plain = rules != "house" && game.rules.turn != Turn::salvo;
        figures.emplace_back(fmt::format("{}, {}, {}", rules, fleets, wariness),
                             plain ? cost : static_cast<double>(episode.seen.shots().size()));
    }
};

/// Rises from 0 over the first games, while the optimiser's means settle.
float eased_in(int games) {
    return std::clamp(static_cast<float>(games) / 1'000, 0.0F, 1.0F);
}

}  // namespace

Weights fresh_shooter(Seed seed) {
    Random random{derive(seed, "weights")};
    Weights weights = fresh_weights(ai::kShooterLayers, random);
    // The first feature is the logarithm of the cell's chance.
    weights.head.bypass[0][0] = 2;
    return weights;
}

Weights train(Weights weights, const TrainingOptions& options, const Report& report) {
    Curriculum curriculum{options.only_rules};
    const int steps = std::max(options.games / kGamesPerStep, 1);
    Random random{derive(options.seed, "train")};
    Optimiser optimiser{weights.layers.size()};
    Scoreboard board;
    for (int step = 1; step <= steps; ++step) {
        const int played = step * kGamesPerStep;
        std::vector<Setting> settings(kSettingsPerStep);
        std::ranges::generate(settings, [&] { return curriculum.draw_setting(random); });
        std::vector<Lane> lanes(kLanes, {Gradient{weights.network()}});
        const Seed seed{random.next()};
        os::run_in_parallel(kLanes, os::core_count(), [&](os::WorkQueue& queue) {
            while (const std::optional<std::size_t> lane = queue.take()) {
                Random dice{derive(seed, "lane", *lane)};
                for (const Setting& each : settings) {
                    lanes[*lane].play(curriculum.draw_game(each, dice), weights.network(), options,
                                      played > options.warm_up ? 1 : 0, dice);
                }
            }
        });
        for (const Lane& lane : lanes) {
            lane.tell(settings, board);
        }
        for (const Lane& lane : std::span{lanes}.subspan(1)) {
            lanes.front().gradient.add(lane.gradient);
        }
        const float left =
            1 - (1 - options.last_rate) * static_cast<float>(step) / static_cast<float>(steps);
        optimiser.step(weights, lanes.front().gradient.derivatives(),
                       options.rate * left * eased_in(played));
        if (step % kStepsPerReport == 0 || step == steps) {
            report(played, weights, std::exchange(board, {}));
        }
    }
    return weights;
}

}  // namespace seabattle::tune
