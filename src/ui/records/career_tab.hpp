#pragma once

#include "career/career.hpp"
#include "career/player.hpp"
#include "ui/kit/layout/node.hpp"
#include "ui/scene/ambient.hpp"

namespace seabattle::ui {

/// A player's rank, rating and medals.
class CareerTab {
public:
    explicit CareerTab(const Ambient& ambient) : ambient_(ambient), strings_(ambient.strings()) {}

    void show(career::Career career, career::Profile profile);
    lay::Node node();

private:
    lay::Node medals();
    [[nodiscard]] std::string standing_of(career::Medal medal) const;
    [[nodiscard]] std::string rating_in_words() const;
    /// The levels by their own ratings, and the player among them.
    void draw_scale(Frame& frame, const Box& area) const;

    const Ambient& ambient_;
    const Strings& strings_;
    career::Career career_;
    career::Profile profile_;
    career::Medal chosen_ = career::Medal::first_win;
};

}  // namespace seabattle::ui
