#pragma once

#include <array>
#include <compare>
#include <cstddef>

namespace seabattle {

/// A move across the board, in columns and rows.
struct Step {
    int cols = 0;
    int rows = 0;

    constexpr Step operator-() const { return {-cols, -rows}; }
    constexpr Step operator*(int times) const { return {cols * times, rows * times}; }
    constexpr bool operator==(const Step&) const = default;
};

inline constexpr std::array<Step, 4> kSides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// A square, counted from zero at the top left. It may lie off the board.
struct Cell {
    int col = 0;
    int row = 0;

    constexpr Cell operator+(Step step) const { return {col + step.cols, row + step.rows}; }
    constexpr auto operator<=>(const Cell&) const = default;
};

struct BoardSize {
    static constexpr int kMinSide = 5;
    static constexpr int kMaxSide = 15;

    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr bool contains(Cell cell) const {
        return cell.col >= 0 && cell.col < width && cell.row >= 0 && cell.row < height;
    }
    [[nodiscard]] constexpr int area() const { return width * height; }
    constexpr bool operator==(const BoardSize&) const = default;
};

inline constexpr BoardSize kLargestBoard{BoardSize::kMaxSide, BoardSize::kMaxSide};

/// A value for each cell of any board.
template <typename T>
class Grid {
public:
    constexpr T& operator[](Cell cell) { return values_[index(cell)]; }
    constexpr const T& operator[](Cell cell) const { return values_[index(cell)]; }
    bool operator==(const Grid&) const = default;

private:
    static constexpr std::size_t index(Cell cell) {
        const int position = cell.row * kLargestBoard.width + cell.col;
        return static_cast<std::size_t>(position);
    }

    std::array<T, kLargestBoard.area()> values_{};
};

}  // namespace seabattle
