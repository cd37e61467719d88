#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "ui/kit/draw/page.hpp"
#include "ui/kit/draw/theme.hpp"

namespace seabattle::ui {

/// A drawing from assets/sprites, stretched over a box.
struct Sprite {
    std::string name;
    Box box;
    /// Takes the place of the drawing's ink.
    Colour colour = Colour::ink;
    float opacity = 1;
    /// Turned a quarter clockwise.
    bool upright = false;
    /// The share of its strokes drawn so far.
    float drawn = 1;
    /// Left out unless the window shows all of it.
    bool optional = false;

    bool operator==(const Sprite&) const = default;
};

enum class Face : std::uint8_t { print, script };

struct Lettering {
    Face face = Face::print;
    float size = 0;

    bool operator==(const Lettering&) const = default;
};

inline constexpr Lettering kSmall{Face::print, 0.54F};
inline constexpr Lettering kBody{Face::print, 0.64F};
inline constexpr Lettering kLabel{Face::print, 0.72F};
inline constexpr Lettering kSubheading{Face::script, 1.05F};
inline constexpr Lettering kHeading{Face::script, 1.6F};
inline constexpr Lettering kTallHeading{Face::script, 1.35F};

/// `top` is flush left from the top down; the others are centred in height.
enum class Align : std::uint8_t { left, centre, right, top };

/// Wrapped to its box, and set a little smaller if it would not fit.
struct Text {
    std::string text;
    Box box;
    Lettering lettering = kBody;
    Align align = Align::left;
    Colour colour = Colour::ink;
    /// False for what means nothing when read aloud, such as a board's coordinates.
    bool spoken = true;

    bool operator==(const Text&) const = default;
};

/// How the player wants all text set.
struct Typography {
    /// As far as each text's box allows.
    bool large = false;
    /// One printed face in place of both handwritten ones.
    bool plain = false;

    bool operator==(const Typography&) const = default;
};

/// A line as a hand would rule it.
struct Stroke {
    Point from;
    Point to;
    Colour colour = Colour::ink;
    float width = 0.05F;

    bool operator==(const Stroke&) const = default;
};

struct Fill {
    Box box;
    Colour colour = Colour::marker;
    float opacity = 1;

    bool operator==(const Fill&) const = default;
};

using Item = std::variant<Sprite, Text, Stroke, Fill>;

/// The squared sheet under everything; it runs on past the page to the window's edges.
struct Paper {
    Palette palette;
    float square = 1;
    /// A point where two lines cross.
    Point crossing;

    bool operator==(const Paper&) const = default;
};

/// One picture as a plain value, back to front.
struct Frame {
    Page page;
    Paper paper;
    std::vector<Item> items;
    Typography typography;

    void add(Item item) { items.push_back(std::move(item)); }
    /// Four strokes that overshoot a little at the corners.
    void outline(const Box& box, Colour colour = Colour::ink, float width = 0.05F) {
        const float over = 1.6F * width;
        add(Stroke{{box.x - over, box.y}, {box.right() + over, box.y}, colour, width});
        add(Stroke{{box.right(), box.y - over}, {box.right(), box.bottom() + over}, colour, width});
        add(Stroke{
            {box.right() + over, box.bottom()}, {box.x - over, box.bottom()}, colour, width});
        add(Stroke{{box.x, box.bottom() + over}, {box.x, box.y - over}, colour, width});
    }

    bool operator==(const Frame&) const = default;
};

}  // namespace seabattle::ui
