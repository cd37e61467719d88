#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>

#include "base/cell.hpp"

namespace seabattle {

/// A set of cells in 256 bits, sixteen to a row. The sixteenth column and row stay empty, so a
/// shift by one cell never wraps into the next row.
class CellSet {
public:
    class Iterator;

    constexpr CellSet() = default;
    constexpr CellSet(std::initializer_list<Cell> cells) {
        for (const Cell cell : cells) {
            insert(cell);
        }
    }

    static constexpr CellSet whole(BoardSize size) {
        CellSet set;
        const Word row = (Word{1} << size.width) - 1;
        for (int y = 0; y < size.height; ++y) {
            set.words_[word_of({0, y})] |= row << bit_of({0, y});
        }
        return set;
    }

    /// False for a cell off the board.
    [[nodiscard]] constexpr bool contains(Cell cell) const {
        return kLargestBoard.contains(cell) && ((words_[word_of(cell)] >> bit_of(cell)) & 1U) != 0;
    }
    /// A cell that no board has is ignored.
    constexpr void insert(Cell cell) {
        if (kLargestBoard.contains(cell)) {
            words_[word_of(cell)] |= Word{1} << bit_of(cell);
        }
    }
    constexpr void erase(Cell cell) { *this -= CellSet{cell}; }

    [[nodiscard]] constexpr bool empty() const {
        return (words_[0] | words_[1] | words_[2] | words_[3]) == 0;
    }
    [[nodiscard]] constexpr int size() const {
        int total = 0;
        for (const Word word : words_) {
            total += std::popcount(word);
        }
        return total;
    }
    [[nodiscard]] constexpr bool meets(const CellSet& other) const {
        return !(*this & other).empty();
    }
    [[nodiscard]] constexpr bool includes(const CellSet& other) const {
        return (other - *this).empty();
    }

    /// The cell at `position` in reading order, which must be below size().
    [[nodiscard]] constexpr Cell nth(int position) const {
        std::size_t index = 0;
        while (position > 0 ? position >= std::popcount(words_[index]) : words_[index] == 0) {
            position -= std::popcount(words_[index]);
            ++index;
        }
        Word word = words_[index];
        for (; position > 0; --position) {
            word &= word - 1;
        }
        const int bit = static_cast<int>(index) * kWordBits + std::countr_zero(word);
        return {bit % kStride, bit / kStride};
    }
    [[nodiscard]] constexpr Cell first() const { return nth(0); }

    /// Every cell moved by one of kSides.
    [[nodiscard]] constexpr CellSet moved(Step step) const {
        const int bits = step.rows * kStride + step.cols;
        CellSet result;
        for (std::size_t i = 0; i < kWords; ++i) {
            if (bits > 0) {
                const Word carry = i > 0 ? words_[i - 1] >> (kWordBits - bits) : 0;
                result.words_[i] = (words_[i] << bits) | carry;
            } else {
                const Word carry = i + 1 < kWords ? words_[i + 1] << (kWordBits + bits) : 0;
                result.words_[i] = (words_[i] >> -bits) | carry;
            }
            result.words_[i] &= kUsableColumns;
        }
        result.words_.back() &= kUsableRowsOfLastWord;
        return result;
    }
    /// These cells and all that share a side with them.
    [[nodiscard]] constexpr CellSet with_sides() const {
        return *this | beside() | above_and_below();
    }
    /// The cells that share only a corner with one of these.
    [[nodiscard]] constexpr CellSet diagonals() const { return beside().above_and_below(); }
    /// These cells and all that share a side or a corner with them.
    [[nodiscard]] constexpr CellSet with_neighbours() const { return with_sides() | diagonals(); }

    constexpr CellSet& operator|=(const CellSet& other) {
        for (std::size_t i = 0; i < kWords; ++i) {
            words_[i] |= other.words_[i];
        }
        return *this;
    }
    constexpr CellSet& operator&=(const CellSet& other) {
        for (std::size_t i = 0; i < kWords; ++i) {
            words_[i] &= other.words_[i];
        }
        return *this;
    }
    constexpr CellSet& operator-=(const CellSet& other) {
        for (std::size_t i = 0; i < kWords; ++i) {
            words_[i] &= ~other.words_[i];
        }
        return *this;
    }
    friend constexpr CellSet operator|(CellSet left, const CellSet& right) { return left |= right; }
    friend constexpr CellSet operator&(CellSet left, const CellSet& right) { return left &= right; }
    friend constexpr CellSet operator-(CellSet left, const CellSet& right) { return left -= right; }
    constexpr bool operator==(const CellSet&) const = default;

    [[nodiscard]] constexpr Iterator begin() const;
    [[nodiscard]] static constexpr Iterator end();

private:
    using Word = std::uint64_t;
    static constexpr std::size_t kWords = 4;
    static constexpr int kWordBits = 64;
    static constexpr int kStride = 16;
    static constexpr int kRowsPerWord = kWordBits / kStride;
    static constexpr Word kUsableColumns = 0x7fff'7fff'7fff'7fffULL;
    static constexpr Word kUsableRowsOfLastWord = 0x0000'ffff'ffff'ffffULL;

    static constexpr std::size_t word_of(Cell cell) {
        return static_cast<std::size_t>(cell.row / kRowsPerWord);
    }
    static constexpr int bit_of(Cell cell) { return cell.row % kRowsPerWord * kStride + cell.col; }

    [[nodiscard]] constexpr CellSet beside() const { return moved({1, 0}) | moved({-1, 0}); }
    [[nodiscard]] constexpr CellSet above_and_below() const {
        return moved({0, 1}) | moved({0, -1});
    }
    constexpr void drop_first() {
        for (Word& word : words_) {
            if (word != 0) {
                word &= word - 1;
                return;
            }
        }
    }

    std::array<Word, kWords> words_{};
};

/// Visits cells in reading order.
class CellSet::Iterator {
public:
    using value_type = Cell;
    using difference_type = std::ptrdiff_t;

    constexpr Iterator() = default;
    constexpr explicit Iterator(const CellSet& cells) : rest_(cells) {}

    constexpr Cell operator*() const { return rest_.first(); }
    constexpr Iterator& operator++() {
        rest_.drop_first();
        return *this;
    }
    constexpr Iterator operator++(int) {
        const Iterator before = *this;
        ++*this;
        return before;
    }
    constexpr bool operator==(const Iterator&) const = default;

private:
    CellSet rest_;
};

constexpr CellSet::Iterator CellSet::begin() const {
    return Iterator{*this};
}

constexpr CellSet::Iterator CellSet::end() {
    return {};
}

static_assert(std::forward_iterator<CellSet::Iterator>);

}  // namespace seabattle
