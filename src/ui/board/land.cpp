#include "ui/board/land.hpp"

#include <fmt/format.h>

#include <array>

#include "rules/ship.hpp"
#include "ui/board/tiles.hpp"

namespace seabattle::ui {
namespace {

/// The least island that has a lighthouse.
constexpr int kLitIsland = 4;

Sprite landmark_on(const CellSet& island, Cell cell, const Box& box) {
    if (island.size() >= kLitIsland && cell == island.nth(island.size() - 1)) {
        return {"landmark-lighthouse", box};
    }
    constexpr std::array kShore{"palm", "grass", "grass", "hills", "grass"};
    constexpr std::array kInland{"grass", "hills", "palm", "grass", "hills"};
    const bool inland = (CellSet{cell}.with_sides() & island).size() > 3;
    const auto pick =
        static_cast<std::size_t>(cell.col + 2 * cell.row + cell.col * cell.row / 4) % kShore.size();
    const char* const kind = cell == island.first() ? "palm" : (inland ? kInland : kShore).at(pick);
    return {fmt::format("landmark-{}", kind), inland ? box : box.scaled(0.85F), Colour::green};
}

}  // namespace

std::vector<Sprite> land_sprites(const Page& page, const BoardLayout& layout, const CellSet& land) {
    const auto dry = [&](Cell cell) { return land.contains(clamped(cell, layout.size)); };
    CellSet left = land & CellSet::whole(layout.size);
    std::vector<Sprite> sprites;
    for (const Cell cell : left) {
        sprites.push_back(
            {fmt::format("land-{:02x}-{}", joins_of(cell, dry), (cell.col + cell.row) % 2),
             tile_box(page, layout, cell), Colour::green});
    }
    while (!left.empty()) {
        const CellSet island = joined_to(left.first(), left);
        for (const Cell cell : island) {
            sprites.push_back(landmark_on(island, cell, layout.box(cell)));
        }
        left -= island;
    }
    return sprites;
}

}  // namespace seabattle::ui
