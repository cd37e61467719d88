#include <utility>

#include "ai/computer.hpp"
#include "rules/placement.hpp"
#include "seats/bot.hpp"
#include "seats/seats.hpp"

namespace seabattle::seats {
namespace {

class LevelBot final : public Bot {
public:
    LevelBot(Rules rules, ai::Level level) : rules_(std::move(rules)), computer_{level} {}

    void begin(Seed seed, std::optional<OpponentId> opponent) override {
        if (!opponent || opponent != opponent_) {
            computer_.memory = {};
        }
        opponent_ = opponent;
        computer_.seed = seed;
        shooter_ = nullptr;
    }
    Fleet place() override { return computer_.place(rules_); }
    std::vector<Cell> aim(const Observation& seen, int count) override {
        if (!shooter_) {
            shooter_ = computer_.shooter(seen.rules());
        }
        ai::Decision decision = shooter_(seen, count);
        note_state(seen, decision.state);
        return std::move(decision.cells);
    }
    void finish(bool /*won*/, const Standpoint& end) override {
        computer_.memory.add(ai::Encounter::from(end.seen, end.incoming, end.shown.value()));
    }

private:
    Rules rules_;
    ai::Computer computer_;
    ai::Shooter shooter_;
    std::optional<OpponentId> opponent_;
};

class BaselineBot final : public Bot {
public:
    BaselineBot(Rules rules, Aim aim) : rules_(std::move(rules)), aim_(std::move(aim)) {}

    void begin(Seed seed, std::optional<OpponentId> /*opponent*/) override { seed_ = seed; }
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

void Bot::start(Seed seed, std::optional<OpponentId> opponent) {
    told_ = 0;
    finished_ = false;
    states_.clear();
    begin(seed, opponent);
}

void Bot::note_state(const Observation& seen, ai::State state) {
    states_.resize(seen.shots().size() + 1);
    states_.back() = state;
}

std::optional<ai::State> Bot::state_after(std::size_t shots) const {
    return shots < states_.size() ? states_[shots] : std::nullopt;
}

std::optional<Deed> Bot::poll(const Standpoint& point) {
    if (finished_ || (point.log.ended() && point.log.ending(Ending::forfeit))) {
        return std::nullopt;
    }
    try {
        for (const std::vector<Volley>& volleys = point.log.volleys(); told_ < volleys.size();
             ++told_) {
            for (const Shot& shot : volleys[told_].shots) {
                hear(shot, volleys[told_].shooter == point.side);
            }
        }
        if (!point.log.ended()) {
            consider(point.seen);
        }
        if (point.due.kind == Due::Kind::call) {
            return call_of(aim(point.seen, point.due.shots), point.seen);
        }
        if (point.shown && point.log.ending(Ending::sunk)) {
            finished_ = true;
            finish(point.log.winner() == point.side, point);
        }
        return std::nullopt;
    } catch (const Forfeit& forfeit) {
        finished_ = true;
        return Ended{Ending::forfeit, forfeit.what()};
    }
}

BotPtr level_bot(const Rules& rules, ai::Level level) {
    return std::make_shared<LevelBot>(rules, level);
}

BotPtr baseline_bot(const Rules& rules, Aim aim) {
    return std::make_shared<BaselineBot>(rules, std::move(aim));
}

}  // namespace seabattle::seats
