#include <utility>

#include "ai/computer.hpp"
#include "cli/arena/player.hpp"
#include "rules/placement.hpp"

namespace seabattle::cli {
namespace {

class LevelPlayer final : public Player {
public:
    LevelPlayer(const Rules& rules, ai::Level level)
        : computer_{level}, own_(rules), incoming_(rules) {}

    void start(Seed seed, std::optional<OpponentId> opponent) override {
        if (!opponent || opponent != opponent_) {
            computer_.memory = {};
        }
        opponent_ = opponent;
        computer_.seed = seed;
        shooter_ = nullptr;
        own_ = incoming_ = Observation{own_.rules()};
    }
    Fleet place() override { return computer_.place(own_.rules()); }
    std::vector<Cell> aim(const Observation& seen, int count) override {
        if (!shooter_) {
            shooter_ = computer_.shooter(seen.rules());
        }
        return shooter_(seen, count).cells;
    }
    void hear_result(const Shot& shot) override { own_.record(shot); }
    void hear_incoming(const Shot& shot) override { incoming_.record(shot); }
    void finish(bool /*won*/, const Fleet& shown) override {
        computer_.memory.add(ai::Encounter::from(own_, incoming_, shown));
    }

private:
    ai::Computer computer_;
    ai::Shooter shooter_;
    std::optional<OpponentId> opponent_;
    Observation own_;
    Observation incoming_;
};

class BaselinePlayer final : public Player {
public:
    BaselinePlayer(Rules rules, Aim aim) : rules_(std::move(rules)), aim_(std::move(aim)) {}

    void start(Seed seed, std::optional<OpponentId> /*opponent*/) override { seed_ = seed; }
    Fleet place() override {
        Random random{derive(seed_, "place")};
        return random_fleet(rules_, random);
    }
    std::vector<Cell> aim(const Observation& seen, int count) override {
        Random random{derive(seed_, "shoot", seen.shots().size())};
        return aim_(seen, count, random);
    }

private:
    Rules rules_;
    Aim aim_;
    Seed seed_{};
};

}  // namespace

std::unique_ptr<Player> level_player(const Rules& rules, ai::Level level) {
    return std::make_unique<LevelPlayer>(rules, level);
}

std::unique_ptr<Player> baseline_player(const Rules& rules, Aim aim) {
    return std::make_unique<BaselinePlayer>(rules, std::move(aim));
}

}  // namespace seabattle::cli
