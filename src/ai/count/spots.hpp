#pragma once

#include <algorithm>
#include <array>
#include <type_traits>
#include <vector>

#include "ai/count/bits.hpp"
#include "rules/rules.hpp"

namespace seabattle::ai::count {

/// What is placed: a mine, or a ship as its decks plus one. The largest goes first, and 0 is none.
using Piece = unsigned;
inline constexpr Piece kMine = 1;
inline constexpr Piece kLargestPiece = Length::kMaxDecks + 1;

constexpr Piece piece_of(Length length) {
    return static_cast<Piece>(length.decks()) + 1;
}
/// A mine is as large as a one-decker.
constexpr Length length_of(Piece piece) {
    return Length{std::max(static_cast<int>(piece) - 1, 1)};
}

/// A piece, its form and its first cell as one small number, which indexes tables.
using Spot = unsigned;

/// Each row ends in a spare bit, so that no shift wraps into the next.
constexpr bool fits_in(std::size_t words, BoardSize size) {
    return static_cast<std::size_t>(size.width + 1) * static_cast<std::size_t>(size.height) <=
           words * kWordBits;
}

/// The places of pieces on one board, as bits.
template <std::size_t Words, Hull kHull>
class Spots {
public:
    using Cells = Bits<Words>;
    /// For each form, where a piece could begin. Straight ones have two, of which a small piece
    /// leaves the second empty.
    using Starts =
        std::conditional_t<kHull == Hull::straight, std::array<Cells, 2>, std::vector<Cells>>;

    explicit Spots(BoardSize size) : stride_(static_cast<unsigned>(size.width) + 1) {}

    static Spot first_spot(Piece piece) { return kFormsBefore[piece] * Cells::kSize; }
    static Piece piece_at(Spot spot) {
        if constexpr (kHull == Hull::straight) {
            return spot / Cells::kSize / 2 + 1;
        }
        return static_cast<Piece>(std::ranges::upper_bound(kFormsBefore, spot / Cells::kSize) -
                                  kFormsBefore.begin() - 1);
    }
    static unsigned form_at(Spot spot) {
        return (spot - first_spot(piece_at(spot))) / Cells::kSize;
    }

    template <typename Visit>
    static void for_each_spot(Piece piece, const Starts& starts, Visit&& visit) {
        Spot first = first_spot(piece);
        for (const Cells& form : starts) {
            form.for_each([&](unsigned bit) { visit(first + bit); });
            first += Cells::kSize;
        }
    }

    /// A mine may lie where decks are `barred`.
    [[nodiscard, gnu::always_inline]] Starts starts(const Cells& vacant, const Cells& barred,
                                                    Piece piece) const {
        if (piece <= piece_of(Length{1})) {
            return {piece == kMine ? vacant : vacant - barred};
        }
        const Cells room = vacant - barred;
        if constexpr (kHull == Hull::bent) {
            return bent_starts(room, length_of(piece));
        }
        Starts result{room, room};
        for (Piece deck = piece_of(Length{1}); deck < piece; ++deck) {
            result[0] = room & (result[0] >> 1);
            result[1] = room & (result[1] >> stride_);
        }
        return result;
    }

    [[nodiscard]] Ship ship_at(Spot spot) const {
        const unsigned bit = spot % Cells::kSize;
        return Ship::of_form({static_cast<int>(bit % stride_), static_cast<int>(bit / stride_)},
                             length_of(piece_at(spot)), static_cast<int>(form_at(spot)));
    }

    [[nodiscard]] Cells cells_of(Spot spot) const {
        Cells cells;
        const unsigned first = spot % Cells::kSize;
        const unsigned form = form_at(spot);
        const Length length = length_of(piece_at(spot));
        if (form < kHeadings.size()) {
            for (unsigned deck = 0; deck < static_cast<unsigned>(length.decks()); ++deck) {
                cells.set(first + deck * (form == 0 ? 1 : stride_));
            }
            return cells;
        }
        for (const Step step : decks_of(shapes_of(length, kHull)[form], length)) {
            cells.set(first + bit_of({step.cols, step.rows}));
        }
        return cells;
    }

    [[nodiscard]] unsigned bit_of(Cell cell) const {
        return static_cast<unsigned>(cell.row * static_cast<int>(stride_) + cell.col);
    }

    [[nodiscard]] Cells packed(const CellSet& cells) const {
        Cells bits;
        for (const Cell cell : cells) {
            bits.set(bit_of(cell));
        }
        return bits;
    }

    [[nodiscard]] Cells berth_around(const Cells& cells, Touch touch) const {
        if (touch == Touch::free) {
            return cells;
        }
        const Cells wide = cells | (cells << 1) | (cells >> 1);
        const Cells& tall = touch == Touch::none ? wide : cells;
        return wide | (tall << stride_) | (tall >> stride_);
    }

private:
    /// Bent ships have 1, 2, 6, 19, 63 and 216 forms.
    static constexpr auto kFormsBefore =
        kHull == Hull::straight
            ? std::array<unsigned, kLargestPiece + 2>{0, 0, 2, 4, 6, 8, 10, 12, 14}
            : std::array<unsigned, kLargestPiece + 2>{0, 0, 1, 2, 4, 10, 29, 92, 308};

    static std::span<const Step> decks_of(const Shape& shape, Length length) {
        return std::span{shape.decks}.first(static_cast<std::size_t>(length.decks()));
    }

    [[nodiscard]] std::vector<Cells> bent_starts(const Cells& room, Length length) const {
        constexpr int kSpan = 2 * Length::kMaxDecks;
        // The room as it is seen from each step that a deck may lie off the first.
        std::array<Cells, std::size_t{kSpan} * Length::kMaxDecks> seen_from;
        const auto from = [&](Step step) -> Cells& {
            return seen_from[static_cast<unsigned>(step.rows * kSpan + step.cols +
                                                   Length::kMaxDecks)];
        };
        for (int rows = 0; rows < length.decks(); ++rows) {
            from({0, rows}) = rows == 0 ? room : from({0, rows - 1}) >> stride_;
            for (int cols = 1; cols + rows < length.decks(); ++cols) {
                from({cols, rows}) = from({cols - 1, rows}) >> 1;
                from({-cols, rows}) = from({1 - cols, rows}) << 1;
            }
        }
        const std::span<const Shape> shapes = shapes_of(length, kHull);
        std::vector<Cells> result(shapes.size(), room);
        for (std::size_t form = 0; form < shapes.size(); ++form) {
            for (const Step step : decks_of(shapes[form], length).subspan(1)) {
                result[form] = result[form] & from(step);
            }
        }
        return result;
    }

    unsigned stride_;
};

template <typename Ops, typename Starts>
unsigned count_of(const Starts& starts) {
    unsigned total = 0;
    for (const auto& bits : starts) {
        for (const Word word : bits.words) {
            total += Ops::count(word);
        }
    }
    return total;
}

/// The start with `rank` others before it. Without branches, since no processor could predict them.
template <typename Ops, std::size_t Words>
unsigned nth_of(const std::array<Bits<Words>, 2>& starts, unsigned rank) {
    std::array<unsigned, 2 * Words> before{};
    unsigned index = 0;
    for (unsigned i = 1; i < 2 * Words; ++i) {
        before[i] = before[i - 1] + Ops::count(starts[(i - 1) / Words].words[(i - 1) % Words]);
        index += static_cast<unsigned>(rank >= before[i]);
    }
    const Word word = starts[index / Words].words[index % Words];
    return index * kWordBits + Ops::select(word, rank - before[index]);
}

template <typename Ops, std::size_t Words>
unsigned nth_of(const std::vector<Bits<Words>>& starts, unsigned rank) {
    for (unsigned index = 0;; ++index) {
        const Word word = starts[index / Words].words[index % Words];
        const unsigned here = Ops::count(word);
        if (rank < here) {
            return index * kWordBits + Ops::select(word, rank);
        }
        rank -= here;
    }
}

}  // namespace seabattle::ai::count
