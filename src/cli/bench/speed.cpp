#include "cli/bench/speed.hpp"

#include "cli/arena/referee.hpp"
#include "cli/arena/tally.hpp"
#include "os/process.hpp"
#include "rules/placement.hpp"
#include "rules/rules_notation.hpp"

namespace seabattle::cli {
namespace {

class TimedPlayer final : public Player {
public:
    explicit TimedPlayer(std::unique_ptr<Player> player) : player_(std::move(player)) {}

    void start(Seed seed, std::optional<OpponentId> opponent) override {
        player_->start(seed, opponent);
    }
    Fleet place() override {
        return timed(placings, [&] { return player_->place(); });
    }
    std::vector<Cell> aim(const Observation& seen, int count) override {
        return timed(moves, [&] { return player_->aim(seen, count); });
    }

    /// In nanoseconds.
    Tally placings;
    Tally moves;

private:
    template <typename Work>
    static std::invoke_result_t<Work> timed(Tally& times, Work work) {
        const std::chrono::nanoseconds before = os::thread_time();
        auto result = work();
        times.add((os::thread_time() - before).count());
        return result;
    }

    std::unique_ptr<Player> player_;
};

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
    trials.push_back({ai::Level::admiral, "western", "western", 20});
    trials.push_back({ai::Level::admiral, "salvo", "salvo", 20});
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
    TimedPlayer player{level_player(rules, trial.level)};
    for (std::size_t game = 0; game < trial.games; ++game) {
        Random random{derive(Seed{}, "bench fleets", game)};
        player.start(derive(Seed{}, "bench player", game), std::nullopt);
        player.place();
        sink_fleet(rules, player, random_fleet(rules, random));
    }
    constexpr double kPerMillisecond = 1e6;
    return {trial, player.moves.count(), *player.moves.mean() / kPerMillisecond,
            static_cast<double>(player.moves.percentile(99)) / kPerMillisecond,
            *player.placings.mean() / kPerMillisecond};
}

}  // namespace seabattle::cli
