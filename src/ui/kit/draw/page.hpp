#pragma once

#include "ui/kit/draw/geometry.hpp"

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
    /// On a phone held on its side, how far a scene may spread past each side of a wide page.
    float wings = 0;
    /// Pixels to a unit, and to a point.
    float unit = 40;
    float density = 1;

    /// Pixels to a unit in a window of this size: a whole number, so that the squares are even.
    static int unit_for(int width, int height);
    /// `density` is pixels to a point.
    static Page for_window(int width, int height, float density = 1);

    [[nodiscard]] bool low() const { return wings > 0; }
    [[nodiscard]] Box with_wings() const { return box.inset(-wings, 0); }
    /// The height of a button. A finger needs more than a mouse.
    [[nodiscard]] float button() const;
    /// The least width and height of what can be touched.
    [[nodiscard]] float target() const;
    /// Between two buttons.
    [[nodiscard]] float gap() const { return tall ? 0.3F : 0.4F; }
    /// Without the margins. On a low page it reaches into the wings.
    [[nodiscard]] Box inner() const;
    [[nodiscard]] Parts parts() const;
    /// For one more button in the footer. On a tall page that is the place of the one that leads
    /// on.
    [[nodiscard]] Box footer_middle() const;
    /// For a button that leads on and has a long label.
    [[nodiscard]] Box long_forward() const {
        return tall ? parts().forward : parts().footer.right_part(9);
    }
    /// A card in the middle of the page, no larger than fits.
    [[nodiscard]] Box card(float width, float height) const;

    bool operator==(const Page&) const = default;
};

}  // namespace seabattle::ui
