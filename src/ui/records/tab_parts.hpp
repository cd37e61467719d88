#pragma once

#include <functional>
#include <string>
#include <utility>

#include "career/summary.hpp"
#include "ui/kit/layout/icon.hpp"
#include "ui/kit/widgets/effects.hpp"

// What the tabs of the logbook share.
namespace seabattle::ui {

using OpenSummary = std::function<void(const career::Summary&, Effects&)>;

inline lay::Node table_note(std::string words, Align align = Align::left) {
    return lay::text(std::move(words), kSmall, align, Colour::pencil);
}

inline lay::Node ruled_off(const lay::Node& row, float width = 0.035F) {
    return row.over([width](Frame& frame, const Box& box) {
        frame.add(
            Stroke{{box.x, box.bottom()}, {box.right(), box.bottom()}, Colour::pencil, width});
    });
}

inline lay::Node empty_tab(std::string words) {
    const lay::Node boat = lay::canvas([](Frame& frame, const Box& box) {
        frame.add(Sprite{"doodle-boat", box, Colour::ink, 0.7F});
    });
    return lay::column({boat.size(6, 6),
                        lay::text(std::move(words), kSubheading, Align::centre).width(0, 19)})
        .centred()
        .grow();
}

}  // namespace seabattle::ui
