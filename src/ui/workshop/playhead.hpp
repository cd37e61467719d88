#pragma once

#include <cstddef>
#include <string>
#include <utility>

#include "review/demonstration.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Which move of the workshop's game is shown, and whether the game runs on or waits for a guess.
/// It has no move until a game is loaded.
class Playhead {
public:
    /// At its first move. Playing and guessing go on as they were.
    void load(review::Demonstration moves);

    [[nodiscard]] const review::Demonstration& moves() const { return moves_; }
    [[nodiscard]] std::size_t place() const { return place_; }
    [[nodiscard]] std::size_t last() const { return moves_.size() - 1; }
    [[nodiscard]] bool at_end() const { return place_ == last(); }
    [[nodiscard]] const review::Move& move() const { return moves_[place_]; }
    /// The same shooter's, if it has made one.
    [[nodiscard]] const review::Move* previous() const;
    /// The move's board, with no fleet.
    [[nodiscard]] const game::BoardView& known() const { return known_; }

    void go_to(std::size_t place);
    /// These two stop for a guess, if there is anything to guess.
    void step_on() { ask_at(place_ + 1); }
    void to_next_state();

    [[nodiscard]] bool playing() const { return playing_; }
    /// It is playing, and the last tick brought no new move.
    [[nodiscard]] bool dwelling() const { return playing_ && shown_for_ > Seconds{}; }
    /// From the end, it plays from the start.
    void play_or_stop();
    void stop() { playing_ = false; }
    void tick(Seconds each_move);

    [[nodiscard]] bool guessing() const { return guessing_; }
    void toggle_guessing();
    /// The state of this move is hidden until it has been guessed.
    [[nodiscard]] bool asking() const { return asking_; }
    /// Whether that is the state, which is then shown.
    bool guess(ai::State state);

    /// Goes before the move's sentence, until the next move.
    [[nodiscard]] const std::string& remark() const { return remark_; }
    void set_remark(std::string words) { remark_ = std::move(words); }

private:
    void ask_at(std::size_t place);

    review::Demonstration moves_;
    std::size_t place_ = 0;
    game::BoardView known_{Observation{Rules{}}};
    bool playing_ = false;
    Seconds shown_for_{};
    bool guessing_ = false;
    bool asking_ = false;
    std::string remark_;
};

}  // namespace seabattle::ui
