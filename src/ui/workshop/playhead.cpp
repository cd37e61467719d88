#include "ui/workshop/playhead.hpp"

#include <algorithm>

namespace seabattle::ui {

void Playhead::load(review::Demonstration moves) {
    moves_ = std::move(moves);
    go_to(0);
}

const review::Move* Playhead::previous() const {
    const std::optional<std::size_t> place = move().previous;
    return place ? &moves_[*place] : nullptr;
}

void Playhead::go_to(std::size_t place) {
    place_ = std::min(place, last());
    known_ = {move().board.answers};
    playing_ = playing_ && !at_end();
    asking_ = false;
    remark_.clear();
    shown_for_ = {};
}

void Playhead::ask_at(std::size_t place) {
    go_to(place);
    // A miss in the hunt leaves nothing to guess.
    const review::Move* const before = previous();
    asking_ = guessing_ && before != nullptr && move().state && !at_end() &&
              (before->state != ai::State::hunt || move().state != ai::State::hunt ||
               before->board.answers.hits() != known_.answers.hits());
}

void Playhead::to_next_state() {
    const auto changes = [this](const review::Move& each) {
        return each.previous && moves_[*each.previous].state != each.state;
    };
    const auto next = std::find_if(moves_.begin() + static_cast<std::ptrdiff_t>(place_) + 1,
                                   moves_.end(), changes);
    ask_at(static_cast<std::size_t>(next - moves_.begin()));
}

void Playhead::play_or_stop() {
    go_to(at_end() ? 0 : place_);
    playing_ = !playing_;
}

void Playhead::tick(Seconds each_move) {
    shown_for_ += kTick;
    if (shown_for_ >= each_move) {
        step_on();
    }
}

void Playhead::toggle_guessing() {
    guessing_ = !guessing_;
    asking_ = false;
}

bool Playhead::guess(ai::State state) {
    asking_ = false;
    return state == move().state;
}

}  // namespace seabattle::ui
