#pragma once

#include <vector>

#include "cli/layouts/text_file.hpp"
#include "rules/fleet.hpp"

namespace seabattle::cli {

/// Gathers a fleet ship by ship, so that a fault is blamed on the line that brought it.
class Muster {
public:
    explicit Muster(const Rules& rules) : rules_(&rules), missing_(rules.fleet) {}

    /// The ship must lie on the board.
    void add(const Ship& ship, const Line& line);
    [[nodiscard]] bool complete() const { return missing_.empty(); }
    [[nodiscard]] Fleet fleet(const Line& last) const;

private:
    const Rules* rules_;
    std::vector<Length> missing_;
    std::vector<Ship> ships_;
};

}  // namespace seabattle::cli
