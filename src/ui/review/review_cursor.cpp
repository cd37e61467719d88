#include "ui/review/review_cursor.hpp"

#include <algorithm>
#include <utility>

namespace seabattle::ui {

ReviewCursor::ReviewCursor(review::Review review, Side side)
    : review_(std::move(review)), side_(side) {
    for (std::size_t index = 0; index < review_.shots.size(); ++index) {
        own_[review_.shots[index].shooter].push_back(index);
    }
}

const review::GradedShot* ReviewCursor::shot() const {
    return count() == 0 ? nullptr : &review_.shots[own_[side_][static_cast<std::size_t>(place())]];
}

void ReviewCursor::go_to(int place) {
    places_[side_] = std::clamp(place, 0, std::max(0, count() - 1));
    places_[other(side_)] = place_near(other(side_), volley());
}

std::optional<std::size_t> ReviewCursor::volley_up_to(std::size_t volley) const {
    std::optional<std::size_t> last;
    for (const std::size_t index : own_[side_]) {
        last = review_.shots[index].volley <= volley ? review_.shots[index].volley : last;
    }
    return last;
}

void ReviewCursor::go_near(std::size_t volley) {
    go_to(place_near(side_, volley));
}

int ReviewCursor::place_near(Side side, std::size_t volley) const {
    const auto distance = [&](std::size_t index) {
        const std::size_t own = review_.shots[index].volley;
        return std::max(own, volley) - std::min(own, volley);
    };
    return static_cast<int>(std::ranges::min_element(own_[side], {}, distance) -
                            own_[side].begin());
}

}  // namespace seabattle::ui
