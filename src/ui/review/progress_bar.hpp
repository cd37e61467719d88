#pragma once

#include <string>
#include <utility>

#include "ui/kit/layout/node.hpp"

namespace seabattle::ui {

/// A bar that fills as `done` goes from 0 to 1, under its caption, in the middle of their room.
inline lay::Node progress_bar(std::string caption, float done) {
    const lay::Node bar = lay::canvas([done](Frame& frame, const Box& box) {
        frame.add(Fill{box.left_part(box.w * done), Colour::heat, 0.6F});
        frame.outline(box);
    });
    return lay::column({lay::text(std::move(caption), kLabel, Align::centre), bar.height(0.6F)})
        .width(0, 14)
        .centred();
}

}  // namespace seabattle::ui
