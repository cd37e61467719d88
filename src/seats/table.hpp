#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "game/scenario.hpp"
#include "seats/seat.hpp"

namespace seabattle::seats {

/// Runs a game between two seats: every game, whoever plays it and wherever it is shown. An illegal
/// event from a seat that is neither a person here nor a level becomes its foul; any other throws.
class Table {
public:
    /// Is given the game after every change. False if the game has gone on elsewhere, which stops
    /// this table for good.
    using Keeper = std::function<bool(const game::SavedGame& game)>;

    Table(game::SavedGame saved, BySide<SeatPtr> seats, Keeper keeper = {});
    /// With the seats that the record names.
    Table(const game::SavedGame& saved, Keeper keeper);
    /// From its opening, to its goal.
    explicit Table(const game::Scenario& scenario);

    /// Applies every event that the seats have ready. It waits only if a seat does.
    void pump();
    /// False while only a person at this screen, or a message, can move the game on.
    [[nodiscard]] bool working() const;
    /// From a person at this screen.
    void submit(Side side, const Deed& deed);

    [[nodiscard]] const game::Game& game() const { return game_; }
    [[nodiscard]] const game::Record& record() const { return saved_.record; }
    [[nodiscard]] const Seat& seat(Side side) const { return *seats_[side]; }
    [[nodiscard]] BySide<Participant> participants() const;
    /// What the people at this screen may see.
    [[nodiscard]] game::View view() const;
    /// It has ended, and every fleet that is to be shown has been.
    [[nodiscard]] bool over() const { return !stale_ && game_.due().kind == Due::Kind::nothing; }
    /// Asks the keeper whether the game has gone on elsewhere.
    bool has_gone_on_elsewhere();

    /// The cells that the scenario's goal lets the person pick now.
    [[nodiscard]] CellSet allowed() const { return goal_.allowed(game_.seen_by(Side::home)); }
    /// Fires at the cell or marks it, as the goal has it. False, and nothing happens, unless it is
    /// allowed.
    bool pick(Cell cell);
    /// Likewise.
    bool strike(const Strike& strike);

    [[nodiscard]] const CellSet& notes(Side side) const { return saved_.notes[side]; }
    void toggle_note(Side side, Cell cell);
    void mark_assisted();

    /// The side at this screen that answers for a fleet on paper, if any does.
    [[nodiscard]] std::optional<Side> answerer() const;
    /// That side's answers to the volley that it has been called, or is about to be called again.
    [[nodiscard]] const std::vector<Shot>& answered() const { return saved_.answered; }
    void note_answered(std::span<const Shot> shots);
    /// Goes back to when that side had given only so many answers. Its own shots since then go too,
    /// and as it has seen their answers, the game then counts as assisted.
    void take_back_to(std::size_t answers);
    /// Whether the last thing that this side did was to name a deck, which it may then take back.
    [[nodiscard]] bool has_just_named() const;
    void take_back_naming();

private:
    [[nodiscard]] std::optional<Deed> next_from(Side side);
    void apply(const Event& event);
    void check_goal();
    void go_back_to(const Log& log);
    /// Brings the record level with the game, and hands it to the keeper.
    void keep();

    game::SavedGame saved_;
    game::Game game_;
    BySide<SeatPtr> seats_;
    Keeper keeper_;
    game::Goal goal_;
    bool stale_ = false;
};

}  // namespace seabattle::seats
