#pragma once

#include <algorithm>
#include <vector>

#include "base/random.hpp"

namespace seabattle::ai {

/// Up to `count` of the cells, highest score first. Ties fall at random.
inline std::vector<Cell> best_cells(const Grid<double>& scores, const CellSet& cells, int count,
                                    Random& random) {
    std::vector<Cell> rest(cells.begin(), cells.end());
    random.shuffle(rest);
    std::vector<Cell> best;
    while (std::ssize(best) < count && !rest.empty()) {
        const auto top = std::ranges::max_element(rest, {}, [&](Cell at) { return scores[at]; });
        best.push_back(*top);
        rest.erase(top);
    }
    return best;
}

/// The cells among `cells` whose value is above 0.
inline CellSet positive_cells(const Grid<double>& values, const CellSet& cells) {
    CellSet positive;
    for (const Cell cell : cells) {
        if (values[cell] > 0) {
            positive.insert(cell);
        }
    }
    return positive;
}

}  // namespace seabattle::ai
