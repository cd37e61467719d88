#pragma once

#include "ui/kit/draw/geometry.hpp"

namespace seabattle::ui {

/// The part of the window that scenes lay themselves out on, in units of about one square of a
/// classic board. A wide page is 28 by 20. A tall one fills a phone: it is 14 to 16 across and at
/// least 24.8 down, which makes a unit 27 pixels in a window of 390 by 844.
struct Page {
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
    /// The least width and height of what can be touched.
    [[nodiscard]] float target() const;
    /// Whether a finger needs more room than a mouse would on a wide page, as in a small window.
    [[nodiscard]] bool crowded() const;
    /// Between two buttons.
    [[nodiscard]] float gap() const { return tall ? 0.3F : 0.4F; }
    /// Without the margins. On a low page it reaches into the wings.
    [[nodiscard]] Box inner() const;

    bool operator==(const Page&) const = default;
};

}  // namespace seabattle::ui
