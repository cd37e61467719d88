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
        shooter_ = {};
    }
    Fleet place() override { return computer_.place(rules_.ours()); }

    std::vector<Cell> name_decks(const Fleet& own, const Observation& incoming,
                                 int count) override {
        return computer_.name_decks(own, incoming, count);
    }
    Called aim(const Observation& seen, const Due& due) override {
        if (!shooter_) {
            shooter_ = computer_.shooter(seen.rules());
        }
        const ai::Decision decision = shooter_(seen, due.shots, due.arms);
        note_state(seen, decision.state);
        return call_of(decision, seen);
    }
    void finish(bool /*won*/, const Standpoint& end) override {
        if (!rules_.own) {
            computer_.memory.add(ai::Encounter::from(end.seen, end.incoming, end.shown.value()));
        }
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
        return random_fleet(rules_.ours(), random);
    }
    Called aim(const Observation& seen, const Due& due) override {
        Random random{derive(seed_, "shoot", seen.shots().size())};
        return call_of({.cells = aim_(seen, due.shots, random)}, seen);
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
    states_.resize(seen.answers() + 1);
    states_.back() = state;
}

std::optional<ai::State> Bot::state_after(std::size_t answers) const {
    return answers < states_.size() ? states_[answers] : std::nullopt;
}

std::vector<Cell> Bot::name_decks(const Fleet& own, const Observation& incoming, int count) {
    return ai::Computer{}.name_decks(own, incoming, count);
}

void Bot::catch_up(const Standpoint& point) {
    for (const std::vector<Event>& events = point.log.events(); told_ < events.size(); ++told_) {
        const auto& [side, deed] = events[told_];
        if (const auto* const reply = std::get_if<Answered>(&deed)) {
            const auto& call = std::get<Called>(events.at(told_ - 1).deed);
            hear(Volley::of(other(side), call, *reply), side != point.side);
        } else if (const auto* const naming = std::get_if<Named>(&deed)) {
            for (const Cell deck : naming->decks) {
                hear_naming(deck, side == point.side);
            }
        }
    }
}

std::optional<Deed> Bot::poll(const Standpoint& point) {
    if (finished_ || (point.log.ended() && point.log.ending(Ending::forfeit))) {
        return std::nullopt;
    }
    try {
        catch_up(point);
        if (point.due.kind == Due::Kind::name) {
            return Named{name_decks(point.own.value(), point.incoming, point.due.shots)};
        }
        if (!point.log.ended()) {
            consider(point.seen);
        }
        if (point.due.kind == Due::Kind::call) {
            return aim(point.seen, point.due);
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
