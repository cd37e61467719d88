#include "ui/board/tiles.hpp"

#include <cmath>

namespace seabattle::ui {

unsigned joins_of(Cell cell, const std::function<bool(Cell)>& in_group) {
    unsigned joins = 0;
    for (std::size_t side = 0; side < kSides.size(); ++side) {
        const Cell beside = cell + kSides.at(side);
        const Step next = kSides.at((side + 1) % kSides.size());
        if (in_group(beside)) {
            const bool corner = in_group(cell + next) && in_group(beside + next);
            joins |= (corner ? 3U : 1U) << (2 * side);
        }
    }
    return joins;
}

Box tile_box(const Page& page, const BoardLayout& layout, Cell cell) {
    const auto whole = [&](float units) { return std::round(units * page.unit) / page.unit; };
    // The far edges are the neighbours' own, which a sum might miss by a rounding.
    const Box own = layout.box(cell);
    const Box next = layout.box(cell + Step{1, 1});
    return {whole(own.x), whole(own.y), whole(next.x) - whole(own.x), whole(next.y) - whole(own.y)};
}

}  // namespace seabattle::ui
