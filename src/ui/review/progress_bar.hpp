#pragma once

#include <string>

#include "ui/kit/draw/frame.hpp"

namespace seabattle::ui {

/// A bar that fills `box` as `done` goes from 0 to 1, with a caption above it.
inline void draw_progress(Frame& frame, const Box& box, std::string caption, float done) {
    frame.add(Text{std::move(caption), {box.x, box.y - 1.5F, box.w, 1.3F}, kLabel, Align::centre});
    frame.add(Fill{box.left_part(box.w * done), Colour::heat, 0.6F});
    frame.outline(box);
}

}  // namespace seabattle::ui
