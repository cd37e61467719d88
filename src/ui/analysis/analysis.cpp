#include "ui/analysis/analysis.hpp"

#include <utility>

#include "review/verdict.hpp"

namespace seabattle::ui {

Analysis::Analysis(const Ambient& ambient, game::Record record)
    : ambient_(ambient), record_(std::move(record)) {}

void Analysis::poll() {
    if (complete()) {
        return;
    }
    if (explaining_) {
        why_ = explaining_->poll();
        return;
    }
    if (!reviewing_) {
        reviewing_.emplace(review::review_game(game_));
    }
    review_ = reviewing_->poll();
    if (!review_ || complete()) {
        return;
    }
    const int trials = ambient_.trial_games.value_or(review::trial_games(game_.rules()));
    explaining_.emplace(review::explain(record_, *review_, std::max(trials, 1)));
}

}  // namespace seabattle::ui
