#pragma once

// Scenes measure in page units, never in pixels; see Page.
namespace seabattle::ui {

struct Point {
    float x = 0;
    float y = 0;

    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr Point operator*(float factor) const { return {x * factor, y * factor}; }
    constexpr bool operator==(const Point&) const = default;
};

struct Box {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    static constexpr Box around(Point centre, float width, float height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }

    [[nodiscard]] constexpr float right() const { return x + w; }
    [[nodiscard]] constexpr float bottom() const { return y + h; }
    [[nodiscard]] constexpr Point centre() const { return {x + w / 2, y + h / 2}; }
    [[nodiscard]] constexpr bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    /// A negative margin grows the box.
    [[nodiscard]] constexpr Box inset(float across, float down) const {
        return {x + across, y + down, w - 2 * across, h - 2 * down};
    }
    [[nodiscard]] constexpr Box inset(float margin) const { return inset(margin, margin); }
    [[nodiscard]] constexpr Box scaled(float factor) const {
        return around(centre(), w * factor, h * factor);
    }
    [[nodiscard]] constexpr Box moved(float across, float down) const {
        return {x + across, y + down, w, h};
    }
    [[nodiscard]] constexpr Box left_part(float width) const { return {x, y, width, h}; }
    [[nodiscard]] constexpr Box right_part(float width) const {
        return {right() - width, y, width, h};
    }
    [[nodiscard]] constexpr Box top_part(float height) const { return {x, y, w, height}; }

    /// One of `count` equal columns with `gap` between them.
    [[nodiscard]] constexpr Box column(int index, int count, float gap = 0) const {
        const float pitch = (w + gap) / static_cast<float>(count);
        return {x + pitch * static_cast<float>(index), y, pitch - gap, h};
    }
    constexpr bool operator==(const Box&) const = default;
};

}  // namespace seabattle::ui
