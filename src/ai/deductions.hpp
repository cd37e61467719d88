#pragma once

#include <optional>
#include <vector>

#include "rules/observation.hpp"

namespace seabattle::ai {

/// What a careful player concludes from the answers, beyond what was announced.
struct Deductions {
    /// The ships that may still be afloat, longest first.
    std::vector<Length> afloat;
    /// Hits that may belong to a ship afloat.
    CellSet wounded;
    /// Cells not fired at, and not ruled out by the contact rule.
    CellSet open;
    /// As the observation has them.
    CellSet named;
    CellSet open_nears;
    Hull hull = Hull::straight;
    /// The open cells of the echoes that are richer in decks than the rest of the sea.
    CellSet echoing;

    /// Whether there is anything to follow up.
    [[nodiscard]] bool has_clues() const {
        return !(wounded | named | open_nears | echoing).empty();
    }

    /// Open cells where the line of hits through `hit` could go on. A bent ship may go on at any
    /// side.
    [[nodiscard]] CellSet line_ends(Cell hit) const;
    /// The same for every line through any of these hits.
    [[nodiscard]] CellSet line_ends(const CellSet& hits) const;
    /// Open cells on the four sides of `hit`.
    [[nodiscard]] CellSet open_sides(Cell hit) const;
    /// The longest ship afloat that has a place among the open cells. Under some rules a ship may
    /// have sunk unnoticed, so it need not be the first of `afloat`.
    [[nodiscard]] std::optional<Length> longest_to_find() const;
};

/// Works without announcements too: a run of hits is a whole ship once it is as long as the longest
/// ship afloat, or has no open cell left to grow into.
Deductions deduce(const Observation& seen);

}  // namespace seabattle::ai
