#pragma once

#include <algorithm>
#include <functional>
#include <string>

#include "career/summary.hpp"
#include "ui/kit/draw/frame.hpp"
#include "ui/kit/widgets/effects.hpp"

// What the tabs of the logbook share.
namespace seabattle::ui {

using OpenSummary = std::function<void(const career::Summary&, Effects&)>;

inline Text table_note(std::string text, const Box& box, Align align = Align::left) {
    return {std::move(text), box, kSmall, align, Colour::pencil};
}

/// As wide as `box`, and in the middle of it.
inline Sprite table_icon(std::string name, const Box& box, Colour colour = Colour::ink) {
    return {std::move(name), Box::around(box.centre(), box.w, box.w), colour};
}

inline void rule_off(Frame& frame, const Box& row, float width = 0.035F) {
    frame.add(Stroke{{row.x, row.bottom()}, {row.right(), row.bottom()}, Colour::pencil, width});
}

inline void draw_empty_tab(Frame& frame, const Box& area, std::string words) {
    Box middle = Box::around(area.centre(), std::min(area.w, 19.0F), 10);
    frame.add(Sprite{"doodle-boat", Box::around(middle.cut_top(6, 0.4F).centre(), 6, 6),
                     Colour::ink, 0.7F});
    frame.add(Text{std::move(words), middle.top_part(2.8F), kSubheading, Align::centre});
}

}  // namespace seabattle::ui
