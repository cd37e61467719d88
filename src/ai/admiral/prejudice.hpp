#pragma once

#include <optional>

#include "ai/admiral/trait.hpp"
#include "ai/memory.hpp"

namespace seabattle::ai {

/// What Admiral expects of an opponent's fleet before the first shot.
class Prejudice {
public:
    /// Games under other rules are ignored, unless their fleets would be legal under these.
    Prejudice(const Rules& rules, const Memory& memory);

    /// The prospects of a uniform census of `seen`, with the chances that Admiral gives them.
    [[nodiscard]] std::vector<Prospect> applied_to(const Observation& seen,
                                                   std::vector<Prospect> prospects) const;

    /// From 0 for a stranger toward 1, as more fleets have been shown.
    [[nodiscard]] double familiarity() const { return familiarity_; }

private:
    std::vector<Trait> traits_;
    std::optional<Trait> portrait_;
    /// The prior chance that the portrait describes this game better than the common traits.
    double familiarity_ = 0;
};

}  // namespace seabattle::ai
