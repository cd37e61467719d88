#pragma once

#include <optional>

#include "game/record.hpp"
#include "os/task.hpp"
#include "review/why.hpp"
#include "ui/scene/ambient.hpp"

namespace seabattle::ui {

/// The review of a finished game and then its margin, worked out once for the result and the review
/// to share.
class Analysis {
public:
    /// The ambient state must outlive it.
    Analysis(const Ambient& ambient, game::Record record);

    /// Call on every tick until it is complete().
    void poll();
    /// A game against nobody has no margin.
    [[nodiscard]] bool complete() const {
        return why_ || (review_ && record_.against<game::Nobody>());
    }

    [[nodiscard]] const game::Record& record() const { return record_; }
    [[nodiscard]] const game::Game& game() const { return game_; }
    [[nodiscard]] const std::optional<review::Review>& review() const { return review_; }
    [[nodiscard]] const std::optional<review::Why>& why() const { return why_; }
    /// Of the review, from 0 to 1.
    [[nodiscard]] float done() const { return reviewing_ ? reviewing_->done() : 0; }

private:
    const Ambient& ambient_;
    game::Record record_;
    game::Game game_{record_.setup, record_.log};
    std::optional<os::Task<review::Review>> reviewing_;
    std::optional<review::Review> review_;
    std::optional<os::Task<review::Why>> explaining_;
    std::optional<review::Why> why_;
};

}  // namespace seabattle::ui
