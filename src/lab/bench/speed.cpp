#include "lab/bench/speed.hpp"

#include "lab/arena/bouts.hpp"
#include "lab/arena/sample.hpp"
#include "os/process.hpp"
#include "rules/placement.hpp"
#include "rules/rules_notation.hpp"

namespace seabattle::lab {
namespace {

template <typename Work>
std::invoke_result_t<Work> timed(Sample& nanoseconds, Work work) {
    const std::chrono::nanoseconds before = os::thread_time();
    auto result = work();
    nanoseconds.add((os::thread_time() - before).count());
    return result;
}

}  // namespace

bool Speed::meets_targets() const {
    return mean_ms <= trial.mean_target_ms.value_or(mean_ms) &&
           p99_ms <= trial.p99_target_ms.value_or(p99_ms);
}

std::vector<SpeedTrial> speed_trials() {
    std::vector<SpeedTrial> trials;
    for (const ai::Level level : ai::kLevelWords.values()) {
        trials.push_back({level, "classic", "classic", 40, 2, 20});
    }
    for (const Preset& preset : presets()) {
        if (preset.rules != Rules{}) {
            trials.push_back({ai::Level::admiral, preset.name, preset.name, 20, 5, 50});
        }
    }
    trials.push_back({ai::Level::admiral,
                      "15x15",
                      "size=15x15 fleet=6,5,5,4,4,4,3,3,3,3,2,2,2,2,2,1,1,1,1,1",
                      5,
                      {},
                      100});
    return trials;
}

Speed measure(const SpeedTrial& trial) {
    const Rules rules = parse_rules(trial.rules);
    Sample placings;
    Sample moves;
    ai::Computer computer{trial.level};
    ai::Shooter shooter;
    const seats::BotPtr bot =
        seats::baseline_bot(rules, [&](const Observation& seen, int count, Random&) {
            return timed(moves, [&] {
                if (!shooter) {
                    shooter = computer.shooter(rules);
                }
                return shooter(seen, count).cells;
            });
        });
    for (std::size_t game = 0; game < trial.games; ++game) {
        Random random{derive(Seed{}, "bench fleets", game)};
        computer.seed = derive(Seed{}, "bench player", game);
        shooter = nullptr;
        timed(placings, [&] { return computer.place(rules); });
        bot->start(computer.seed, std::nullopt);
        sink_fleet(rules, bot, random_fleet(rules, random));
    }
    constexpr double kPerMillisecond = 1e6;
    return {trial, moves.count(), *moves.mean() / kPerMillisecond,
            static_cast<double>(moves.percentile(99)) / kPerMillisecond,
            *placings.mean() / kPerMillisecond};
}

}  // namespace seabattle::lab
