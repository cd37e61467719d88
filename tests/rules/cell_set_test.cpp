#include "base/cell_set.hpp"

#include "support/catch.hpp"
#include "support/positions.hpp"

namespace seabattle::testing {

TEST_CASE("moving a cell set moves each cell, and never wraps round an edge") {
    for (const Cell cell : CellSet::whole(kLargestBoard)) {
        for (const Step step : kSides) {
            REQUIRE(CellSet{cell}.moved(step) == CellSet{cell + step});
        }
    }
}

TEST_CASE("a cell set is visited and indexed in reading order") {
    const CellSet set = cells("O15 A2 B1 A9");
    const std::vector<Cell> expected{at("B1"), at("A2"), at("A9"), at("O15")};
    CHECK(std::vector<Cell>(set.begin(), set.end()) == expected);
    CHECK(set.nth(2) == at("A9"));
    CHECK(set.nth(3) == at("O15"));
    CHECK(CellSet::whole({7, 13}).size() == 91);
}

}  // namespace seabattle::testing
