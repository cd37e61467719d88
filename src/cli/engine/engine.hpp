#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "ai/computer.hpp"
#include "game/event.hpp"

namespace seabattle::cli {

/// One level through a run of games, as a referee sees it. A call that throws BadInput changes
/// nothing, and all but set_rules, start and finish throw it when no game is running.
class Engine {
public:
    /// Past this, the opponent met longest ago is forgotten.
    static constexpr std::size_t kMaxOpponents = 256;

    explicit Engine(ai::Level level) : level_(level) {}

    /// They hold from the next start().
    void set_rules(Rules rules) { next_rules_ = std::move(rules); }
    void start(std::optional<std::string> opponent, Seed seed);
    void record_result(const Shot& shot);
    void record_result(const Findings& findings);
    void record_incoming(const Shot& shot);
    void record_incoming(const Findings& findings);
    /// A deck that the other side named, and one that this side did.
    void record_named(Cell deck);
    void record_given(Cell deck);
    /// Remembers the game, if one is running against a named opponent.
    void finish(const std::optional<Fleet>& shown);

    [[nodiscard]] ai::Level level() const { return level_; }
    /// Of the running game, or else of the next.
    [[nodiscard]] const Rules& rules() const;
    [[nodiscard]] const ai::Computer& computer() const { return running().computer; }
    [[nodiscard]] const Observation& seen() const { return running().seen; }
    [[nodiscard]] const Observation& own_board() const { return running().own_board; }
    [[nodiscard]] Fleet place() const { return computer().place(rules().ours()); }
    /// Of the fleet that place() gives.
    [[nodiscard]] std::vector<Cell> name_decks(int count) const;
    [[nodiscard]] Called aim(int count, const ByWeapon<bool>& offered = {}) const;
    [[nodiscard]] ai::State state() const { return running().shooter(seen(), 1).state; }
    [[nodiscard]] Grid<double> odds() const;

private:
    struct RunningGame {
        Rules rules;
        ai::Computer computer;
        ai::Shooter shooter;
        Observation seen;
        /// What the incoming shots have shown.
        Observation own_board;
        /// Its own ships, but for those that it was told are sunk.
        std::vector<Length> afloat;
        std::optional<std::string> opponent;
        std::vector<Cell> incoming;
    };

    struct Opponent {
        std::string name;
        ai::Memory memory;
    };

    void require_game() const;
    void require_mines() const;
    [[nodiscard]] const RunningGame& running() const;
    void remember(const std::string& name, ai::Memory memory);

    ai::Level level_;
    Rules next_rules_;
    std::optional<RunningGame> running_;
    /// The one met last comes last.
    std::vector<Opponent> opponents_;
};

}  // namespace seabattle::cli
