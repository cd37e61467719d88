#include "rules/shape.hpp"

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

namespace seabattle {
namespace {

/// The row and the column of each deck, in reading order and from the first.
using Outline = std::vector<std::pair<int, int>>;

std::set<Outline> one_deck_longer(const std::set<Outline>& shorter) {
    std::set<Outline> longer;
    for (const Outline& outline : shorter) {
        for (const auto& [row, col] : outline) {
            for (const Step side : kSides) {
                std::set decks(outline.begin(), outline.end());
                if (!decks.emplace(row + side.rows, col + side.cols).second) {
                    continue;
                }
                Outline grown;
                for (const auto& deck : decks) {
                    grown.emplace_back(deck.first - decks.begin()->first,
                                       deck.second - decks.begin()->second);
                }
                longer.insert(std::move(grown));
            }
        }
    }
    return longer;
}

Shape shape_of(const Outline& outline) {
    Shape shape;
    std::size_t index = 0;
    for (const auto& [row, col] : outline) {
        shape.decks.at(index++) = {col, row};
        shape.top_left.cols = std::min(shape.top_left.cols, col);
        shape.bottom_right = {std::max(shape.bottom_right.cols, col), row};
    }
    return shape;
}

using ShapesByLength = std::array<std::vector<Shape>, Length::kMaxDecks>;

ShapesByLength all_shapes() {
    ShapesByLength all;
    std::set<Outline> outlines{Outline{std::pair{0, 0}}};
    for (std::vector<Shape>& shapes : all) {
        if (&shapes != all.data()) {
            outlines = one_deck_longer(outlines);
        }
        std::ranges::transform(outlines, std::back_inserter(shapes), shape_of);
        std::ranges::stable_partition(shapes, [](const Shape& shape) {
            return shape.bottom_right.rows == 0 || shape.bottom_right.cols == shape.top_left.cols;
        });
    }
    return all;
}

}  // namespace

std::span<const Shape> shapes_of(Length length, Hull hull) {
    static const ShapesByLength all = all_shapes();
    const std::span<const Shape> shapes = all.at(static_cast<std::size_t>(length.decks() - 1));
    return hull == Hull::bent ? shapes : shapes.first(std::min<std::size_t>(shapes.size(), 2));
}

}  // namespace seabattle
