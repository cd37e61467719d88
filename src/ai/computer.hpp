#pragma once

#include <functional>
#include <utility>

#include "ai/decision.hpp"
#include "ai/memory.hpp"
#include "base/random.hpp"
#include "rules/arms.hpp"

namespace seabattle::ai {

/// Goes up whenever a release plays differently from the one before, so that a record can tell
/// whether its shots will replay.
enum class EngineVersion : int {};

inline constexpr EngineVersion kEngineVersion{3};

/// A level's fire for a whole game.
class Shooter {
public:
    using Choice = std::function<Decision(const Observation&, int count, const Arms&)>;

    Shooter() = default;
    explicit Shooter(Choice choice) : choice_(std::move(choice)) {}

    /// Chooses `count` distinct cells, or all that are still worth a shot if there are fewer; or
    /// else a strike with one of the `arms`.
    Decision operator()(const Observation& seen, int count, const Arms& arms = {}) const {
        return choice_(seen, count, arms);
    }
    explicit operator bool() const { return static_cast<bool>(choice_); }

private:
    Choice choice_;
};

/// A computer player for one game. It is a plain value with no state of its own: a shot is a pure
/// function of these fields and the observation, so a game replays and cannot peek.
struct Computer {
    Level level = Level::captain;
    Seed seed{};
    /// As it was when the game began.
    Memory memory;

    /// It knows the other side's earlier games.
    [[nodiscard]] bool remembers() const { return !memory.games.empty(); }
    /// On the board that `size` and `fleet` describe.
    [[nodiscard]] Fleet place(const Rules& rules) const;
    /// For setting off mines: so many of its own decks that `incoming` has as neither hit nor
    /// named.
    [[nodiscard]] std::vector<Cell> name_decks(const Fleet& own, const Observation& incoming,
                                               int count) const;
    /// For a whole game under these rules. It reads the memory once.
    [[nodiscard]] Shooter shooter(const Rules& rules) const;
    [[nodiscard]] Decision decide(const Observation& seen, int count, const Arms& arms = {}) const {
        return shooter(seen.rules())(seen, count, arms);
    }
    [[nodiscard]] std::vector<Cell> aim(const Observation& seen, int count) const {
        return decide(seen, count).cells;
    }

    bool operator==(const Computer&) const = default;
};

/// The state of any decision of this level here: it depends on neither the seed nor the memory.
State state_of(Level level, const Observation& seen);

}  // namespace seabattle::ai
