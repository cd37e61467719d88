#pragma once

#include <functional>
#include <string>

#include "store/summary.hpp"
#include "ui/draw/frame.hpp"
#include "ui/outcomes/effects.hpp"

// What the two tabs of the logbook share.
namespace seabattle::ui {

using OpenSummary = std::function<void(const store::Summary&, Effects&)>;

/// A column of a table, measured from the left end of a row.
struct Column {
    float start = 0;
    float width = 0;
    Align align = Align::left;

    [[nodiscard]] Box in(const Box& row) const { return row.moved(start, 0).left_part(width); }

    void write(Frame& frame, const Box& row, std::string text, Colour colour = Colour::ink) const {
        frame.add(Text{std::move(text), in(row), kBody, align, colour});
    }
    void head(Frame& frame, const Box& row, std::string text) const {
        frame.add(Text{std::move(text), in(row), kSmall, align, Colour::pencil});
    }
    void mark(Frame& frame, const Box& row, std::string sprite, Colour colour = Colour::ink) const {
        frame.add(Sprite{std::move(sprite), Box::around(in(row).centre(), width, width), colour});
    }
};

inline void rule_off(Frame& frame, const Box& row) {
    frame.add(Stroke{{row.x, row.bottom()}, {row.right(), row.bottom()}, Colour::pencil, 0.035F});
}

/// For a page with nothing on it yet.
inline void draw_blank_page(Frame& frame, std::string words) {
    frame.add(Sprite{"doodle-boat", {11.5F, 5, 6, 6}, Colour::ink, 0.7F});
    frame.add(Text{std::move(words), {5, 11.4F, 19, 2.6F}, kSubheading, Align::centre});
}

}  // namespace seabattle::ui
