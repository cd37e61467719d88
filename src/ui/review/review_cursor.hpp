#pragma once

#include <cstddef>
#include <vector>

#include "review/review.hpp"

namespace seabattle::ui {

/// A review, and the place in it: whose shots are shown, and which of them.
class ReviewCursor {
public:
    /// At this side's first shot.
    ReviewCursor(review::Review review, Side side);

    [[nodiscard]] const review::Review& review() const { return review_; }
    [[nodiscard]] Side side() const { return side_; }
    /// Null if the side never fired.
    [[nodiscard]] const review::GradedShot* shot() const;
    /// The index in the log of the shot's volley.
    [[nodiscard]] std::size_t volley() const { return shot() == nullptr ? 0 : shot()->volley; }
    /// Of the shot among the side's own, from 0.
    [[nodiscard]] int place() const { return places_[side_]; }
    [[nodiscard]] int count() const { return review_.summaries[side_].shots; }
    /// The side's last volley that is no later than this one.
    [[nodiscard]] std::optional<std::size_t> volley_up_to(std::size_t volley) const;

    /// To the side's shot at this place, or the nearest that there is.
    void go_to(int place);
    /// To the side's shot that is nearest in time to this volley.
    void go_near(std::size_t volley);
    /// To the other board at about the same moment. Turning straight back loses no place.
    void turn_to(Side side) { side_ = side; }

private:
    [[nodiscard]] int place_near(Side side, std::size_t volley) const;

    review::Review review_;
    /// Indices in the review's shots.
    BySide<std::vector<std::size_t>> own_;
    BySide<int> places_{};
    Side side_;
};

}  // namespace seabattle::ui
