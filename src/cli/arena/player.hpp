#pragma once

#include <chrono>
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

namespace seabattle::cli {

/// Names the opponent of a series of games, which a player may learn.
enum class OpponentId : std::uint64_t {};

/// One side in the arena, for one game after another. It never sees the other fleet before the end.
class Player {
public:
    Player() = default;
    Player(const Player&) = delete;
    Player(Player&&) = delete;
    Player& operator=(const Player&) = delete;
    Player& operator=(Player&&) = delete;
    virtual ~Player() = default;

    virtual void start(Seed seed, std::optional<OpponentId> opponent) = 0;
    virtual Fleet place() = 0;
    /// From one to `count` distinct cells that have not been fired at.
    virtual std::vector<Cell> aim(const Observation& seen, int count) = 0;
    virtual void hear_result(const Shot& /*shot*/) {}
    virtual void hear_incoming(const Shot& /*shot*/) {}
    virtual void finish(bool /*won*/, const Fleet& /*shown*/) {}
};

/// Thrown by a player that has lost the game by a fault. The message is the reason.
class Forfeit : public std::runtime_error {
public:
    Forfeit(const Player& player, const std::string& reason)
        : std::runtime_error(reason), player_(&player) {}

    [[nodiscard]] bool is_by(const Player& player) const { return &player == player_; }

private:
    const Player* player_;
};

/// A level, seeded as the engine command seeds it.
std::unique_ptr<Player> level_player(const Rules& rules, ai::Level level);

using Aim = std::function<std::vector<Cell>(const Observation& seen, int count, Random& random)>;
/// A shooter that learns nothing, and places its fleet uniformly.
std::unique_ptr<Player> baseline_player(const Rules& rules, Aim aim);

/// A shell command that speaks the protocol. It is started when first needed, and again after a
/// forfeit.
std::unique_ptr<Player> program_player(const Rules& rules, std::string command,
                                       std::chrono::milliseconds timeout);

}  // namespace seabattle::cli
