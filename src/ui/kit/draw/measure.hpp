#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/kit/draw/frame.hpp"

// How large text is set and where its lines break, for both the layout and the painter. All of it
// is in pixels.

namespace seabattle::ui {

struct TypeSizes {
    /// As small as it may get to fit, without a reader noticing.
    int least = 0;
    int usual = 0;
    /// Larger, for a small screen or by the player's choice.
    int wanted = 0;
};

TypeSizes sizes_of(Lettering lettering, Typography typography, const Page& page);

constexpr int line_pitch(int size) {
    return size + size * 3 / 10;
}

/// From a table of the font's letters, so that it needs no window. It errs on the wide side.
int estimated_width(std::string_view line, Face face, Typography typography, int size);

/// A word that is too wide gets a line to itself, unless it is a path or a code, which is cut.
std::vector<std::string> wrap(std::string_view text, int width,
                              const std::function<int(const std::string&)>& width_of);

}  // namespace seabattle::ui
