#pragma once

#include "ui/kit/draw/page.hpp"

namespace seabattle::ui {

/// A card with a title, a body and a row of buttons.
struct CardLayout {
    Box card;
    Box body;
    Box buttons;

    static CardLayout of(const Page& page, const Box& card);
    /// In the middle of the page. The body is lower than asked if the page is.
    static CardLayout centred(const Page& page, float width, float body_height);

    [[nodiscard]] Box button(int index = 0, int count = 1) const;
};

}  // namespace seabattle::ui
