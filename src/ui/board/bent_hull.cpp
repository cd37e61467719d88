#include "ui/board/bent_hull.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <functional>
#include <utility>

#include "ui/board/tiles.hpp"

namespace seabattle::ui {
namespace {

struct HullPiece {
    static constexpr unsigned kLeftAndRight = 0x11;
    static constexpr unsigned kAboveAndBelow = 0x44;
    static constexpr unsigned kBelowRight = 0x02;

    Cell cell;
    unsigned joins = 0;

    [[nodiscard]] bool is_end() const { return std::has_single_bit(joins); }
    [[nodiscard]] bool runs_across() const { return (joins & kLeftAndRight) == kLeftAndRight; }
    [[nodiscard]] bool runs_down() const { return (joins & kAboveAndBelow) == kAboveAndBelow; }
    [[nodiscard]] bool starts_block() const { return (joins & kBelowRight) != 0; }
};

std::vector<HullPiece> hull_pieces(const Ship& ship) {
    // A CellSet would lose the decks that are off the board.
    std::vector<Cell> decks(static_cast<std::size_t>(ship.length().decks()));
    std::ranges::generate(decks, [&, index = 0]() mutable { return ship.deck(index++); });
    const auto aboard = [&](Cell cell) { return std::ranges::find(decks, cell) != decks.end(); };
    std::vector<HullPiece> pieces(decks.size());
    std::ranges::transform(decks, pieces.begin(), [&](Cell cell) {
        return HullPiece{cell, joins_of(cell, aboard)};
    });
    return pieces;
}

/// An end has its turret already. The bridge is on the last of the other decks, near a bow.
void add_fittings(std::vector<Sprite>& sprites, const BoardLayout& layout,
                  std::vector<HullPiece> pieces) {
    std::erase_if(pieces, std::mem_fn(&HullPiece::is_end));
    for (const HullPiece& piece : pieces) {
        const Box box = layout.box(piece.cell);
        // A bend has no room for two.
        const char* const funnels =
            piece.runs_across() || piece.runs_down() ? "fitting-funnels" : "fitting-funnel";
        sprites.push_back({.name = &piece == &pieces.back() ? "fitting-bridge" : funnels,
                           .box = box,
                           .upright = piece.runs_down()});
        if (piece.starts_block()) {
            sprites.push_back({"fitting-helipad", box.moved(box.w / 2, box.h / 2)});
        }
    }
}

}  // namespace

std::vector<Sprite> bent_hull(const Page& page, const BoardLayout& layout, const Ship& ship) {
    const std::vector<HullPiece> pieces = hull_pieces(ship);
    const auto ends = std::ranges::count_if(pieces, &HullPiece::is_end);
    if (ends == 0) {
        return {{.name = fmt::format("catamaran-{}", ship.length().decks()),
                 .box = layout.box(ship),
                 .upright = ship.heading() == Heading::down}};
    }
    std::vector<Sprite> sprites;
    // The first end is the stern, as on a straight ship, unless that would leave no bow.
    bool needs_stern = ends > 1;
    for (const HullPiece& piece : pieces) {
        const char* part = "hull";
        if (piece.is_end()) {
            part = std::exchange(needs_stern, false) ? "stern" : "bow";
        }
        sprites.push_back(
            {fmt::format("{}-{:02x}", part, piece.joins), tile_box(page, layout, piece.cell)});
    }
    add_fittings(sprites, layout, pieces);
    return sprites;
}

}  // namespace seabattle::ui
