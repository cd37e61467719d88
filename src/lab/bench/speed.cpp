#include "lab/bench/speed.hpp"

#include "ai/simulation.hpp"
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
        const bool armed = preset.rules.arms;
        if (preset.rules != Rules{}) {
            trials.push_back({ai::Level::admiral, preset.name, preset.name, 20, armed ? 20 : 5,
                              armed ? 100 : 50});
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
    for (std::size_t game = 0; game < trial.games; ++game) {
        Random random{derive(Seed{}, "bench fleets", game)};
        const ai::Computer computer{trial.level, derive(Seed{}, "bench player", game)};
        timed(placings, [&] { return computer.place(rules); });
        const Fleet fleet = random_fleet(rules, random);
        ai::Shooter shooter;
        Observation seen{rules};
        const auto decide = [&] {
            if (!shooter) {
                shooter = computer.shooter(rules);
            }
            return shooter(seen, ai::full_volley(seen), ai::full_arms(seen));
        };
        while (!seen.all_sunk() && ai::carry_out(timed(moves, decide), fleet, seen)) {
        }
    }
    constexpr double kPerMillisecond = 1e6;
    return {trial, moves.count(), *moves.mean() / kPerMillisecond,
            static_cast<double>(moves.percentile(99)) / kPerMillisecond,
            *placings.mean() / kPerMillisecond};
}

}  // namespace seabattle::lab
