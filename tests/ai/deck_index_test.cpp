#include "ai/deck_index.hpp"

#include "base/random.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace seabattle::testing {

TEST_CASE("A deck index picks the layouts that a plain search does, at the edges of its blocks") {
    const std::size_t layouts = GENERATE(0U, 1U, 63U, 64U, 65U, 300U);
    // No layout has a deck at J10, and only the first has one at E5.
    const CellSet decks = cells(GENERATE("", "A1", "A1 B2", "E5", "J10"));
    const CellSet water = cells(GENERATE("", "C1 B1", "I9"));
    const CellSet corner = CellSet::whole({3, 2});
    Random random{Seed{1}};
    ai::DeckIndex index;
    std::vector<std::size_t> expected;
    for (std::size_t each = 0; each < layouts; ++each) {
        const CellSet layout{random.pick(corner), each == 0 ? at("E5") : random.pick(corner)};
        index.add(layout);
        if (layout.includes(decks) && !layout.meets(water)) {
            expected.push_back(each);
        }
    }
    std::vector<std::size_t> picked;
    for (const ai::DeckIndex::Block& block : index.matching(decks, water)) {
        block.for_each([&](std::size_t each) { picked.push_back(each); });
    }
    CHECK(picked == expected);
}

}  // namespace seabattle::testing
