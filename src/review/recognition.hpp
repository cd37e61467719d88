#pragma once

#include <optional>

#include "ai/memory.hpp"

namespace seabattle::review {

/// A remembered fleet that another is the same as, or nearly.
struct Recognition {
    Fleet earlier;
    /// The last game is 1.
    int games_ago = 1;

    bool operator==(const Recognition&) const = default;
};

/// Among the fleets that Admiral tests for one by one: the likest, if it has most of these decks in
/// the very same ships.
std::optional<Recognition> recognise(const Rules& rules, const ai::Memory& memory,
                                     const Fleet& fleet);

}  // namespace seabattle::review
