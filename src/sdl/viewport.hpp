#pragma once

#include <SDL.h>

#include <algorithm>
#include <cmath>

#include "ui/kit/draw/page.hpp"

namespace seabattle::sdl {

struct PixelSize {
    int width = 0;
    int height = 0;

    bool operator==(const PixelSize&) const = default;
};

/// Centres the page in the window.
class Viewport {
public:
    /// `density` is pixels to a point.
    explicit Viewport(PixelSize output, float density = 1)
        : output_(output),
          density_(density),
          page_(ui::Page::for_window(output.width, output.height, density)),
          unit_(static_cast<float>(ui::Page::unit_for(output.width, output.height))),
          origin_{(output.width - pixels(page_.box.w)) / 2,
                  (output.height - pixels(page_.box.h)) / 2} {}

    [[nodiscard]] const ui::Page& page() const { return page_; }
    [[nodiscard]] PixelSize output() const { return output_; }
    [[nodiscard]] SDL_Rect whole() const { return {0, 0, output_.width, output_.height}; }
    [[nodiscard]] float unit() const { return unit_; }
    [[nodiscard]] float density() const { return density_; }
    [[nodiscard]] int pixels(float units) const {
        return static_cast<int>(std::lround(units * unit_));
    }

    [[nodiscard]] SDL_Point to_pixels(ui::Point point) const {
        return {origin_.x + pixels(point.x), origin_.y + pixels(point.y)};
    }
    /// Boxes that meet on the page meet in pixels.
    [[nodiscard]] SDL_Rect edges(const ui::Box& box) const {
        const SDL_Point from = to_pixels({box.x, box.y});
        const SDL_Point to = to_pixels({box.right(), box.bottom()});
        // A hairline must not vanish.
        return {from.x, from.y, std::max(to.x - from.x, box.w > 0 ? 1 : 0),
                std::max(to.y - from.y, box.h > 0 ? 1 : 0)};
    }
    /// A box keeps its size in pixels wherever it moves.
    [[nodiscard]] SDL_Rect sized(const ui::Box& box) const {
        const SDL_Point from = to_pixels({box.x, box.y});
        return {from.x, from.y, std::max(1, pixels(box.w)), std::max(1, pixels(box.h))};
    }
    /// From a mouse position in a window of this size. On a dense screen the window's points are
    /// larger than pixels.
    [[nodiscard]] ui::Point to_page(SDL_Point mouse, PixelSize window) const {
        const auto along = [&](int position, int points, int all_pixels, int origin) {
            const float scale =
                static_cast<float>(all_pixels) / static_cast<float>(std::max(points, 1));
            return ((static_cast<float>(position) + 0.5F) * scale - static_cast<float>(origin)) /
                   unit_;
        };
        return {along(mouse.x, window.width, output_.width, origin_.x),
                along(mouse.y, window.height, output_.height, origin_.y)};
    }
    /// Where a box is in a window of this size, in that window's points.
    [[nodiscard]] SDL_Rect to_points(const ui::Box& box, PixelSize window) const {
        const SDL_Rect area = edges(box);
        const auto scaled = [&](int length) { return length * window.width / output_.width; };
        return {scaled(area.x), scaled(area.y), scaled(area.w), scaled(area.h)};
    }

private:
    PixelSize output_;
    float density_;
    ui::Page page_;
    float unit_;
    SDL_Point origin_;
};

}  // namespace seabattle::sdl
