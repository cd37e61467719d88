#pragma once

#include <optional>
#include <span>

#include "play/game.hpp"
#include "store/user_data.hpp"

namespace seabattle::ui {

/// Cuts a record back to `log`, the start of its own, for this engine to play on from there.
void rewind(play::Record& record, const Log& log);

/// A game that is saved after every change, and filed the moment that it ends. A game between two
/// computers is not kept.
class KeptGame {
public:
    /// The user data must outlive it.
    KeptGame(store::UserData& user_data, store::SavedGame saved);

    [[nodiscard]] const play::Game& game() const { return game_; }
    [[nodiscard]] const play::Record& record() const { return saved_.record; }
    [[nodiscard]] const CellSet& notes(Side side) const { return saved_.notes[side]; }
    /// Whether the person keeps their fleet on paper.
    [[nodiscard]] bool on_paper() const { return !saved_.record.setup.seats.home.fleet; }

    const Volley& fire(std::span<const Cell> cells);
    const Volley& take_answers(const Volley& volley);
    void resign(Side side);
    void toggle_note(Side side, Cell cell);
    void mark_assisted();

    /// Whether the computer has been answered yet.
    [[nodiscard]] bool can_take_back() const;
    /// Goes back to before the computer's last volley. The person's shots since then go too; as
    /// they
    /// have seen the answers, the game then counts as assisted. Returns that volley, unless an
    /// earlier engine chose it and this one must choose anew.
    std::optional<Volley> take_back();

private:
    void keep();

    store::UserData& user_data_;
    store::SavedGame saved_;
    play::Game game_;
};

}  // namespace seabattle::ui
