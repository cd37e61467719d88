#pragma once

#include <functional>
#include <span>

#include "game/game.hpp"
#include "seats/seat.hpp"
#include "store/user_data.hpp"

namespace seabattle::seats {

/// Runs a match between two seats, and hands the game to its keeper after every change.
class Table {
public:
    /// False if the game has gone on elsewhere, which stops this table for good.
    using Keeper = std::function<bool(const game::SavedGame& game)>;

    Table(game::SavedGame saved, BySide<SeatPtr> seats, Keeper keep);
    /// With the seats that the record names. It is saved as it goes and filed when it ends, unless
    /// no person plays. `replaces` is the player's game in progress as the caller has seen it. The
    /// user data must outlive the table.
    static Table autosaved(store::UserData& user_data, game::SavedGame saved,
                           std::optional<game::SavedGame> replaces);

    /// Applies every event that the seats have ready. It never waits.
    void pump();
    /// False while only a person at this screen can move the game on.
    [[nodiscard]] bool working() const;
    /// From a person at this screen.
    void submit(Side side, const Event& event);

    [[nodiscard]] const game::Game& game() const { return game_; }
    [[nodiscard]] const game::Record& record() const { return saved_.record; }
    [[nodiscard]] const Seat& seat(Side side) const { return *seats_[side]; }
    [[nodiscard]] BySide<Participant> participants() const;
    /// What the people at this screen may see.
    [[nodiscard]] game::View view() const;
    [[nodiscard]] bool over() const { return !stale_ && game_.due().kind == Due::Kind::nothing; }
    /// Asks the keeper whether the game has gone on elsewhere.
    bool has_gone_on_elsewhere();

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

private:
    void keep();

    game::SavedGame saved_;
    game::Game game_;
    BySide<SeatPtr> seats_;
    Keeper keep_;
    bool stale_ = false;
};

}  // namespace seabattle::seats
