#pragma once

#include <vector>

#include "base/cell_set.hpp"
#include "ui/kit/draw/board_layout.hpp"

namespace seabattle::ui {

/// Coasts, and then what stands on them. Land at the edge of the board runs on past it.
std::vector<Sprite> land_sprites(const Page& page, const BoardLayout& layout, const CellSet& land);

}  // namespace seabattle::ui
