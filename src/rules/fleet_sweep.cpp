#include "rules/fleet_sweep.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <memory>
#include <unordered_map>
#include <utility>
#include <vector>

namespace seabattle {
namespace {

/// A set of subfleets, each a number of ships of every length. A subfleet's bit is those numbers in
/// mixed radix, so one shift takes a ship from them all, and bit 0 is the empty subfleet.
using Subfleets = std::bitset<384>;

struct CellsHash {
    std::size_t operator()(const CellSet& vacant) const noexcept {
        std::uint64_t hash = 0;
        for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, 4>>(vacant)) {
            hash = (std::rotl(hash, 29) ^ word) * 0x9e37'79b9'7f4a'7c15ULL;
        }
        return static_cast<std::size_t>(hash >> 32U);
    }
};

template <typename Value>
using ByVacancy = std::unordered_map<CellSet, Value, CellsHash>;

/// A state is the room that is still free, with the subfleets that may be left to place in it. Its
/// first cell either starts a ship or stays water, and ways that lead to the same room merge.
class Sweep {
public:
    Sweep(const Observation& seen, std::optional<std::size_t> max_states)
        : seen_(seen), max_states_(max_states) {}

    Possibility run() {
        const Rules& rules = seen_.rules();
        std::vector<Length> ships = rules.fleet;
        for (const Ship& wreck : seen_.wrecks()) {
            remove_one(ships, wreck.length());
        }
        ships.insert(ships.end(), static_cast<std::size_t>(rules.mines - seen_.mines().size()),
                     kMine);
        if (!number_subfleets(ships)) {
            return Possibility::unknown;
        }
        const CellSet vacant = rules.sea() - seen_.misses() - rules.berth(seen_.wreck_cells());
        list_positions(vacant, distinct(ships));
        reach(vacant, Subfleets{}.set(subfleet_count_ - 1));
        for (const Cell cell : vacant) {
            for (const auto& [free, left] : ByVacancy<Subfleets>{std::move(states_[cell])}) {
                expand(cell, free, left);
                if (found_ || exhausted()) {
                    return found_ ? Possibility::possible : Possibility::unknown;
                }
            }
        }
        if (found_) {
            return Possibility::possible;
        }
        return exhausted() ? Possibility::unknown : Possibility::impossible;
    }

private:
    /// It is counted as a ship of no decks.
    static constexpr Length kMine{0};

    /// One length's digit in the numbering of subfleets.
    struct Digit {
        std::size_t stride = 0;
        Subfleets nonzero;
    };
    struct Position {
        CellSet cells;
        CellSet berth;
        const Digit* digit = nullptr;

        [[nodiscard]] Subfleets taken_from(const Subfleets& left) const {
            return (left & digit->nonzero) >> digit->stride;
        }
    };
    struct Coverage {
        Subfleets tried;
        Subfleets enough;
    };

    Digit& digit_of(Length length) { return digits_.at(static_cast<std::size_t>(length.decks())); }
    [[nodiscard]] bool exhausted() const { return max_states_ && state_count_ > *max_states_; }

    bool number_subfleets(const std::vector<Length>& ships) {
        for (const Length length : distinct(ships)) {
            const auto radix = static_cast<std::size_t>(std::ranges::count(ships, length)) + 1;
            Digit& digit = digit_of(length);
            digit.stride = subfleet_count_;
            for (std::size_t bit = 0; bit < digit.nonzero.size(); ++bit) {
                digit.nonzero[bit] = bit / digit.stride % radix != 0;
            }
            subfleet_count_ *= radix;
        }
        return subfleet_count_ <= Subfleets{}.size();
    }

    void list_positions(const CellSet& vacant, const std::vector<Length>& kinds) {
        for (const Length length : kinds) {
            if (length == kMine) {
                for (const Cell mine : seen_.mine_room()) {
                    starting_at_[mine].push_back(
                        {{mine}, seen_.rules().berth({mine}), &digit_of(kMine)});
                }
                continue;
            }
            for_each_ship_within(vacant, length, seen_.rules().hull, [&](const Ship& ship) {
                if (!seen_.admits(ship)) {
                    return;
                }
                const CellSet cells = ship.cells();
                const Position position{cells, seen_.rules().berth(cells), &digit_of(length)};
                starting_at_[ship.first()].push_back(position);
                for (const Cell hit : cells& decks_) {
                    covering_[hit].push_back(position);
                    within_reach_[hit] |= cells;
                }
            });
        }
    }

    void expand(Cell first, const CellSet& vacant, const Subfleets& reached) {
        ++state_count_;
        const Subfleets left = able_to_cover(vacant, reached);
        for (const Position& position : starting_at_[first]) {
            if (vacant.includes(position.cells)) {
                reach(vacant - position.berth, position.taken_from(left));
            }
        }
        if (!decks_.contains(first)) {
            reach(vacant - CellSet{first}, left);
        }
    }

    void reach(const CellSet& vacant, const Subfleets& left) {
        found_ |= left[0] && !vacant.meets(decks_);
        if (left.any() && !vacant.empty()) {
            states_[vacant.first()][vacant] |= left;
        }
    }

    /// Those of the subfleets that can cover the hits in the room, with or without ships to spare.
    /// This keeps the sweep from spending ships on open water when the hits need them all.
    Subfleets able_to_cover(const CellSet& vacant, const Subfleets& asked) {
        const CellSet hits = vacant & decks_;
        if (hits.empty() || asked.none() || exhausted()) {
            return asked;
        }
        CellSet near = hits;
        for (const Cell hit : hits) {
            near |= within_reach_[hit] & vacant;
        }
        Coverage& known = coverage_[near];
        Subfleets open = asked & ~known.tried;
        known.tried |= open;
        state_count_ += open.any() ? 1U : 0U;
        for (const Position& position : covering_[hits.first()]) {
            if (open.any() && near.includes(position.cells)) {
                known.enough |= able_to_cover(near - position.berth, position.taken_from(open))
                                << position.digit->stride;
                open &= ~known.enough;
            }
        }
        return asked & known.enough;
    }

    const Observation& seen_;
    CellSet decks_ = seen_.hits() | seen_.named();
    std::optional<std::size_t> max_states_;
    std::array<Digit, Length::kMaxDecks + 1> digits_;
    std::size_t subfleet_count_ = 1;
    Grid<std::vector<Position>> starting_at_;
    Grid<std::vector<Position>> covering_;
    Grid<CellSet> within_reach_;
    /// By the room's first cell.
    Grid<ByVacancy<Subfleets>> states_;
    ByVacancy<Coverage> coverage_;
    std::size_t state_count_ = 0;
    bool found_ = false;
};

}  // namespace

Possibility sweep_for_fleet(const Observation& seen, std::optional<std::size_t> max_states) {
    // On the heap: its tables are too large for a small thread's stack.
    return std::make_unique<Sweep>(seen, max_states)->run();
}

}  // namespace seabattle
