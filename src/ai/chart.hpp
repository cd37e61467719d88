#pragma once

#include <vector>

#include "rules/observation.hpp"

namespace seabattle::ai {

/// What a careful player concludes from the answers, beyond what was announced.
struct Chart {
    /// The ships that may still be afloat, longest first.
    std::vector<Length> afloat;
    /// Hits that may belong to a ship afloat.
    CellSet wounded;
    /// Cells not fired at, and not ruled out by the contact rule.
    CellSet open;

    /// Open cells where the line of hits through `hit` could go on.
    [[nodiscard]] CellSet line_ends(Cell hit) const;
    /// Open cells on the four sides of `hit`.
    [[nodiscard]] CellSet open_sides(Cell hit) const;
};

/// Works without announcements too: a run of hits is a whole ship once it is as long as the longest
/// ship afloat, or has no open cell left to grow into.
Chart chart_of(const Observation& seen);

}  // namespace seabattle::ai
