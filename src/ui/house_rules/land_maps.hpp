#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/cell_set.hpp"
#include "ui/kit/text/strings.hpp"

namespace seabattle::ui {

/// Ready-made land, to play on or to start painting from.
struct LandMap {
    std::string_view id;
    std::string name;
    /// On a classic board.
    CellSet drawn;

    /// Stretched or squeezed to a board of this size.
    [[nodiscard]] CellSet on(BoardSize size) const;
};

std::vector<LandMap> land_maps(const Strings& strings);

}  // namespace seabattle::ui
