#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "ui/kit/layout/node.hpp"

namespace seabattle::ui::lay {

/// A screen with everything in its place.
struct Layout {
    /// In the order of their declaration, which is the order that Tab takes.
    Controls controls;
    std::vector<std::pair<Box, Drawing>> drawings;
    std::map<std::string, Box, std::less<>> places;

    /// Of a named node or a control. It has no size if there is none.
    [[nodiscard]] Box place(std::string_view name) const;
    void draw(Frame& frame) const;
};

/// Over the page and its wings. Widths are settled first, and then the heights that follow from
/// them.
Layout lay_out(const Node& screen, const Page& page, Typography typography);

}  // namespace seabattle::ui::lay
