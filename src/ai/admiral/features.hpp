#pragma once

#include <span>

#include "ai/admiral/belief.hpp"
#include "ai/admiral/rule_features.hpp"

namespace seabattle::ai {

/// What the placements add up to in each cell, and the shooter's input that follows from that.
class Features {
public:
    /// Both must outlive it.
    Features(const Observation& seen, const Belief& belief);

    [[nodiscard]] double deck_chance(Cell cell) const { return spot(cell).deck; }
    /// That a shot here hits the last deck of a ship.
    [[nodiscard]] double sinking_chance(Cell cell) const { return spot(cell).sinking; }
    /// Roughly, that a deck lies in the eight cells round it.
    [[nodiscard]] double near_chance(Cell cell) const;
    /// Of a deck, in the likeliest of the targets.
    [[nodiscard]] double best_chance() const { return best_chance_; }
    [[nodiscard]] const CellSet& targets() const { return belief_.automaton.targets; }
    [[nodiscard]] bool hears_an_echo() const { return !seen_.open_echoes().empty(); }
    [[nodiscard]] bool one_deck_left() const {
        return seen_.hits().size() + 1 == seen_.rules().decks();
    }
    /// How little the choice of a cell matters to an ordinary fleet, and so how much the order of
    /// the search matters to a trick: 1 in a hunt for one-deckers alone, and far less while a
    /// longer ship is unfound.
    [[nodiscard]] float endgame() const;

    /// Those of the input, in reading order.
    [[nodiscard]] const CellSet& choices() const { return belief_.live; }
    [[nodiscard]] NetworkInput input(Wariness wariness) const;

private:
    struct Spot {
        float open = 0;
        float missed = 0;
        float hit = 0;
        float sea = 0;
        float deck = 0;
        /// The part of that chance which is only suspected from a habit.
        float suspicion = 0;
        float sinking = 0;
        /// The chance of a ship that is already hit.
        float wounded = 0;
        /// The sum of the squared chances of the longer ships here: high if one place stands out.
        float focus = 0;
        /// The chance of a ship of 1, 2, 3 and more decks.
        std::array<float, 4> by_length{};
        /// The chance of a ship across, less that of one down.
        float lean = 0;
        /// The chance of lying beside a longer ship, which clears the cell for nothing.
        float beside_ship = 0;
        /// The open cells round the longer ship found here, times its chance.
        float clears = 0;
        /// Likewise, the cells round it that are not sea: the mark of a ship along the coast.
        float coastal = 0;
        /// And those that lie round a longer ship already found: the mark of packing.
        float snug = 0;
        /// 1 round a longer ship that is found.
        float cleared = 0;
        /// 1 where the longer ships found so far leave room for another.
        float room = 0;
        /// 1 for a hit with no other beside it.
        float lone_hit = 0;
        /// Open cells among the eight around.
        float neighbours = 0;
    };

    /// How many cells round a ship are of each kind.
    struct Berth {
        float open = 0;
        float cleared = 0;
        float coast = 0;
    };

    /// Wide enough that a look three cells past the border needs no check.
    static constexpr int kMargin = 3;
    static constexpr int kSpan = BoardSize::kMaxSide + 2 * kMargin;
    static constexpr int kLongestLattice = 4;

    static std::size_t index_of(Cell cell) {
        const int index = (cell.row + kMargin) * kSpan + cell.col + kMargin;
        return static_cast<std::size_t>(index);
    }
    Spot& spot(Cell cell) { return spots_[index_of(cell)]; }
    [[nodiscard]] const Spot& spot(Cell cell) const { return spots_[index_of(cell)]; }

    void mark(const CellSet& cells, float Spot::*kind);
    void add_ship(const Placement& placement);
    Berth add_berth(const Ship& ship, float chance);
    void count_lattices(const CellSet& open);
    [[nodiscard]] float shortest_lattice(int period) const;
    [[nodiscard]] float lattice_lead(Cell cell, int period) const;
    [[nodiscard]] float density(Cell cell, std::size_t kind) const;
    [[nodiscard]] Units features_of(Cell cell) const;
    [[nodiscard]] BoardFeatures features_of_board() const;

    template <typename Value>
    [[nodiscard]] float sum_around(Cell cell, std::span<const Step> steps, Value value) const;

    const Observation& seen_;
    const Belief& belief_;
    /// The hits with another beside them, which stand for the longer ships under any rules.
    CellSet longer_hits_;
    float best_chance_ = 1e-9F;
    std::array<Spot, std::size_t{kSpan} * kSpan> spots_{};
    /// How many ships afloat are expected to have 1, 2, 3 and more decks.
    std::array<float, 4> afloat_{};
    /// And how many of those have no hit yet.
    std::array<float, 4> unfound_{};
    /// The mean of Spot::by_length over the open cells.
    std::array<float, 4> means_{};
    /// The shortest and the longest of those kinds that are likely to be afloat.
    std::size_t shortest_ = 0;
    std::size_t longest_ = 0;
    /// The open cells round the longer ships, and round the one-deckers, to be expected.
    float clearable_ = 0;
    float clearable_by_boats_ = 0;
    /// For each period and direction, the cells still to be searched on each family of diagonals.
    std::array<std::array<std::array<float, kLongestLattice>, 2>, kLongestLattice + 1> lattices_{};
    float searchable_ = 0;
};

}  // namespace seabattle::ai
