#pragma once

#include "ui/draw/geometry.hpp"

namespace seabattle::ui {

/// The part of the window that scenes lay themselves out on, in units of about one square of a
/// classic board. A wide page is 28 by 20. A tall one fills a phone: it is 14 to 16 across and at
/// least 24.8 down, which makes a unit 27 pixels in a window of 390 by 844.
struct Page {
    /// The usual parts of a page that is not a card.
    struct Parts {
        Box title;
        Box body;
        /// One button high, with `back` at its left end.
        Box footer;
        Box back;
        /// The button that leads on.
        Box forward;
    };

    Box box{0, 0, 28, 20};
    bool tall = false;

    /// Pixels to a unit in a window of this size: a whole number, so that the squares are even.
    static int unit_for(int width, int height);
    static Page for_window(int width, int height);

    /// The height of a button. A finger needs more than a mouse.
    [[nodiscard]] float button() const { return tall ? 1.65F : 1.3F; }
    /// Between two buttons.
    [[nodiscard]] float gap() const { return tall ? 0.3F : 0.4F; }
    /// Without the margins.
    [[nodiscard]] Box inner() const;
    [[nodiscard]] Parts parts() const;
    /// A card in the middle of the page, no larger than fits.
    [[nodiscard]] Box card(float width, float height) const;

    bool operator==(const Page&) const = default;
};

}  // namespace seabattle::ui
