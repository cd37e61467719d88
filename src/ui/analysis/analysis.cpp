#include "ui/analysis/analysis.hpp"

#include <utility>

#include "review/drills.hpp"
#include "review/verdict.hpp"
#include "store/formats.hpp"

namespace seabattle::ui {
namespace {

/// Looking through older games must not bring back drills that are done with.
bool is_newest(const play::Record& record, store::UserData& data) {
    if (data.read_new_games(std::chrono::milliseconds{20}) > 0) {
        return false;
    }
    const std::vector<store::Summary> history = data.history();
    return history.empty() || history.front().identity == store::record_file_name(record);
}

}  // namespace

Analysis::Analysis(Session& session, play::Record record)
    : session_(session), record_(std::move(record)) {}

void Analysis::poll() {
    if (explaining_) {
        why_ = why_ ? why_ : explaining_->poll();
        return;
    }
    if (!reviewing_) {
        reviewing_.emplace(review::review_game(game_));
    }
    review_ = reviewing_->poll();
    if (!review_) {
        return;
    }
    const int trials = session_.trial_games.value_or(review::trial_games(game_.rules()));
    explaining_.emplace(review::explain(game_, *review_, std::max(trials, 1)));
    // A liar's answers make no position to learn from.
    if (game_.level(Side::home) || record_.foul() ||
        record_.player != session_.user_data.player() || !is_newest(record_, session_.user_data)) {
        return;
    }
    session_.user_data.change(
        [mistakes = review::mistakes_of(game_, *review_, Side::home)](store::Player& player) {
            for (const Observation& position : mistakes) {
                player.progress.add_drill(position);
            }
        });
}

}  // namespace seabattle::ui
