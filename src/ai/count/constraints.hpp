#pragma once

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "ai/count/spots.hpp"
#include "rules/observation.hpp"

namespace seabattle::ai::count {

/// An observation, restated for counting the fleets that fit it, with their mines. A fleet is built
/// in two stages: first the ships that explain the clues and the echoes, then the free ships and
/// the mines.
template <std::size_t Words, Hull kHull>
class Constraints : public Spots<Words, kHull> {
public:
    using Cells = Bits<Words>;
    using typename Spots<Words, kHull>::Starts;

    /// One way to explain a clue.
    struct Cover {
        Cells cells;
        /// Every clue that it explains, or its decks in a quota.
        Cells explains;
        /// Of a `near` or a quota, its cells before this ship's first. With no deck there, each
        /// fleet is built in just one way.
        Cells bars;
        Spot spot = 0;
        Piece piece = 0;
        /// Roughly in proportion to its chance, so that the samples' weights vary little.
        double appeal = 1;
    };

    /// A deck that is hit or named, or a shot that was `near`.
    struct Clue {
        unsigned bit = 0;
        std::vector<Cover> covers;
    };

    /// A radar's count. Its ships are laid in the order of their first cells among these.
    struct Quota {
        Cells cells;
        int decks = 0;
        std::vector<Cover> covers;
    };

    /// A fleet under construction.
    struct Partial {
        Cells vacant;
        /// Where a mine may lie, but no deck.
        Cells barred;
        /// Of the ships that explain something.
        Cells decks;
        /// How many of each piece are still to be placed.
        std::array<std::uint8_t, kLargestPiece + 1> left{};

        [[nodiscard]] bool takes(const Cover& cover) const {
            return left[cover.piece] > 0 && (cover.cells - (vacant - barred)).empty();
        }
        /// Below 0 if it has too many there.
        [[nodiscard]] int lacks(const Quota& quota) const {
            return quota.decks - size_of(decks & quota.cells);
        }
        [[nodiscard]] bool takes(const Cover& cover, const Quota& quota) const {
            return takes(cover) && size_of(cover.explains) <= lacks(quota);
        }
        /// 0 if no such piece is left.
        [[nodiscard]] Piece largest_left(Piece at_most = kLargestPiece) const {
            while (at_most > 0 && left[at_most] == 0) {
                --at_most;
            }
            return at_most;
        }
    };

    explicit Constraints(const Observation& seen) : Spots<Words, kHull>(seen.rules().size) {
        const Rules& rules = seen.rules();
        for (const Length length : rules.fleet) {
            ++start_.left[piece_of(length)];
        }
        for (const Ship& wreck : seen.wrecks()) {
            --start_.left[piece_of(wreck.length())];
        }
        start_.left[kMine] = static_cast<std::uint8_t>(rules.mines - seen.mines().size());
        const CellSet decks = (seen.hits() - seen.wreck_cells()) | seen.named();
        start_.barred = this->packed(seen.mine_room() - seen.unmarked());
        start_.vacant = this->packed(seen.unmarked() | decks) | start_.barred;
        berths_.resize(this->first_spot(start_.largest_left() + 1));
        for (Piece piece = kMine; piece <= kLargestPiece; ++piece) {
            if (start_.left[piece] > 0) {
                this->for_each_spot(piece, starts_in(start_, piece), [&](Spot spot) {
                    berths_[spot] = this->berth_around(this->cells_of(spot), rules.touch);
                });
            }
        }
        list_covers(seen, decks);
        for (const Echo& echo : seen.open_echoes()) {
            add_quota(echo);
        }
    }

    /// No piece that is left has a spot from here on.
    [[nodiscard]] std::size_t spots() const { return berths_.size(); }
    [[nodiscard]] const Partial& start() const { return start_; }
    /// The decks outside the wrecks, hardest to explain first, and then likewise the open nears.
    [[nodiscard]] const std::vector<Clue>& clues() const { return clues_; }
    [[nodiscard]] const std::vector<Quota>& quotas() const { return quotas_; }
    [[nodiscard]] const Cells& berth(Spot spot) const { return berths_[spot]; }
    [[nodiscard]] Starts starts_in(const Partial& partial, Piece piece) const {
        return this->starts(partial.vacant, partial.barred, piece);
    }

    void place(Partial& partial, Piece piece, Spot spot) const {
        partial.vacant = partial.vacant - berths_[spot];
        --partial.left[piece];
    }
    void place(Partial& partial, const Cover& cover) const {
        place(partial, cover.piece, cover.spot);
        partial.barred = partial.barred | cover.bars;
        partial.decks = partial.decks | cover.cells;
    }

private:
    /// A ship that explains one more clue spares the fleet another ship that would have to.
    static constexpr double kAppealOfADeck = 5;
    static constexpr double kAppealOfANear = 2.5;

    void list_covers(const Observation& seen, const CellSet& known_decks) {
        for (const CellSet& kind : {known_decks, seen.open_nears()}) {
            for (const Cell cell : kind) {
                clues_.push_back({this->bit_of(cell)});
            }
        }
        if (clues_.empty()) {
            return;
        }
        decks_ = this->packed(known_decks);
        nears_ = this->packed(seen.open_nears());
        const Cells telling = decks_ | round(nears_);
        for (Piece piece = kMine + 1; piece <= kLargestPiece; ++piece) {
            if (start_.left[piece] == 0) {
                continue;
            }
            Starts covering = starts_in(start_, piece);
            const Starts free = this->starts(start_.vacant - telling, start_.barred, piece);
            std::ranges::transform(covering, free, covering.begin(), std::minus{});
            const double elsewhere = 1 + count_of<PortableOps>(this->starts(start_.vacant - decks_,
                                                                            start_.barred, piece));
            this->for_each_spot(piece, covering, [&](Spot spot) {
                if (seen.admits(this->ship_at(spot))) {
                    add_cover({.cells = this->cells_of(spot),
                               .spot = spot,
                               .piece = piece,
                               .appeal = 1 / elsewhere});
                }
            });
        }
        std::ranges::stable_sort(clues_, {}, [this](const Clue& clue) {
            return std::pair{nears_.has(clue.bit), clue.covers.size()};
        });
    }

    static int size_of(const Cells& cells) {
        return static_cast<int>(count_of<PortableOps>(std::array{cells}));
    }

    /// A ship with a known deck is laid before any quota is looked at, so none is listed.
    void add_quota(const Echo& echo) {
        Quota& quota = quotas_.emplace_back(Quota{this->packed(echo.cells), echo.decks});
        const Cells vacant = start_.vacant - decks_;
        for (Piece piece = kMine + 1; piece <= kLargestPiece; ++piece) {
            if (start_.left[piece] == 0) {
                continue;
            }
            Starts inside = this->starts(vacant, start_.barred, piece);
            const Starts outside = this->starts(vacant - quota.cells, start_.barred, piece);
            std::ranges::transform(inside, outside, inside.begin(), std::minus{});
            const double elsewhere = 1 + count_of<PortableOps>(outside);
            this->for_each_spot(piece, inside, [&](Spot spot) {
                const Cells cells = this->cells_of(spot);
                Cover cover{cells, cells & quota.cells, cells_before(cells, quota.cells), spot,
                            piece, 1 / elsewhere};
                cover.explains.for_each([&](unsigned /*bit*/) { cover.appeal *= kAppealOfANear; });
                quota.covers.push_back(cover);
            });
        }
    }

    [[nodiscard]] Cells round(const Cells& cells) const {
        return this->berth_around(cells, Touch::none);
    }

    void add_cover(Cover cover) {
        const Cells decks = cover.cells & decks_;
        cover.explains = decks | (round(cover.cells) & nears_);
        cover.explains.for_each([&](unsigned bit) {
            cover.appeal *= decks.has(bit) ? kAppealOfADeck : kAppealOfANear;
        });
        for (Clue& clue : clues_) {
            if (decks.has(clue.bit)) {
                clue.covers.push_back(cover);
            } else if (decks.empty() && cover.explains.has(clue.bit)) {
                Cells centre;
                centre.set(clue.bit);
                clue.covers.emplace_back(cover).bars = cells_before(cover.cells, round(centre));
            }
        }
    }

    /// Those of the area that come before the first of a ship's that is among them.
    [[nodiscard]] static Cells cells_before(const Cells& ship, const Cells& area) {
        Cells before;
        bool reached = false;
        area.for_each([&](unsigned bit) {
            reached = reached || ship.has(bit);
            if (!reached) {
                before.set(bit);
            }
        });
        return before;
    }

    std::vector<Cells> berths_;
    Partial start_;
    Cells decks_;
    Cells nears_;
    std::vector<Clue> clues_;
    std::vector<Quota> quotas_;
};

}  // namespace seabattle::ai::count
