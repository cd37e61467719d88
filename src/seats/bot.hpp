#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "ai/level.hpp"
#include "base/random.hpp"
#include "rules/observation.hpp"
#include "seats/seat.hpp"

namespace seabattle::seats {

/// Names the opponent of a series of games, which a bot may learn.
enum class OpponentId : std::uint64_t {};

/// A seat that plays one game after another, and takes its time when it is polled. A Forfeit that
/// is thrown during a game becomes its ending.
class Bot : public Seat {
public:
    void start(Seed seed, std::optional<OpponentId> opponent);
    /// On its own board.
    virtual Fleet place() = 0;

    [[nodiscard]] Participant participant() const override { return {.local = false}; }
    std::optional<Deed> poll(const Standpoint& point) override;
    /// Only if it told.
    [[nodiscard]] std::optional<ai::State> state_after(std::size_t answers) const override;

protected:
    /// Of its next volley, having seen this.
    void note_state(const Observation& seen, ai::State state);
    /// For mines that it has set off. Unless it knows better, it names as Captain does.
    virtual std::vector<Cell> name_decks(const Fleet& own, const Observation& incoming, int count);

private:
    virtual void begin(Seed seed, std::optional<OpponentId> opponent) = 0;
    virtual Called aim(const Observation& seen, const Due& due) = 0;
    virtual void hear(const Volley& /*volley*/, bool /*own*/) {}
    virtual void hear_naming(Cell /*deck*/, bool /*own*/) {}
    /// Whenever it has heard all that there is, and the game goes on.
    virtual void consider(const Observation& /*seen*/) {}
    /// Only after a game that was played out.
    virtual void finish(bool /*won*/, const Standpoint& /*end*/) {}

    /// Tells it of the events that it has not heard.
    void catch_up(const Standpoint& point);

    std::size_t told_ = 0;
    bool finished_ = false;
    /// By the number of answers before each volley.
    std::vector<std::optional<ai::State>> states_;
};

using BotPtr = std::shared_ptr<Bot>;

/// Thrown by a bot that has lost the game by a fault. The message is the reason.
class Forfeit : public std::runtime_error {
public:
    Forfeit(const Bot& bot, const std::string& reason) : std::runtime_error(reason), bot_(&bot) {}

    [[nodiscard]] bool is_by(const Bot& bot) const { return &bot == bot_; }

private:
    const Bot* bot_;
};

// Each takes the rules as its own side has them.

/// A level, seeded as the engine command seeds it.
BotPtr level_bot(const Rules& rules, ai::Level level);

using Aim = std::function<std::vector<Cell>(const Observation& seen, int count, Random& random)>;
/// A shooter that learns nothing, and places its fleet uniformly.
BotPtr baseline_bot(const Rules& rules, Aim aim);

}  // namespace seabattle::seats
