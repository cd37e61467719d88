#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/cell_set.hpp"

namespace seabattle::ai {

/// Picks out, from very many layouts, those with decks in some cells and none in others. It keeps a
/// bit for each layout and cell, and so tests a block of 64 layouts at once.
class DeckIndex {
public:
    /// The layouts of one block that were picked.
    struct Block {
        std::size_t first = 0;
        std::uint64_t bits = 0;

        /// Calls `visit` with the index of each, in order.
        template <typename Visit>
        void for_each(Visit visit) const {
            for (std::uint64_t rest = bits; rest != 0; rest &= rest - 1) {
                visit(first + static_cast<std::size_t>(std::countr_zero(rest)));
            }
        }
    };

    /// The decks of the next layout. Indices count from 0.
    void add(const CellSet& decks);

    /// Every block in order, of which there is at least one.
    [[nodiscard]] std::vector<Block> matching(const CellSet& decks, const CellSet& water) const;

private:
    std::size_t layouts_ = 0;
    /// A cell's words end with the last that has a bit set.
    Grid<std::vector<std::uint64_t>> with_deck_;
};

}  // namespace seabattle::ai
