#pragma once

#include "cli/layouts/text_file.hpp"
#include "rules/fleet.hpp"

// The patterns in this folder repeat only a bounded number of times, as std::regex recurses.
namespace seabattle::cli {

/// One way to take a file, and how many of its lines speak for it. The lines must outlive it.
struct Reading {
    std::size_t support = 0;
    /// Only with some support. Throws BadInput.
    std::function<Fleet()> fleet;
    /// Whether the file is so much of this form that a fault in it is the true cause.
    bool likely = true;
};

enum class Water : std::uint8_t { written, blank };
/// Whether opening lines of prose are passed over, though they mention a cell.
enum class Prose : std::uint8_t { read, skipped };

Reading as_grid(std::span<const Line> lines, Water water, const Rules& rules);
Reading as_ship_list(std::span<const Line> lines, Prose prose, const Rules& rules);

using Ships = std::vector<Ship>;

/// A part of a file, with the ships that each of its meanings gives. With no meaning, the end.
struct Clause {
    const Line* line = nullptr;
    std::vector<Ships> meanings;
};

/// The one legal fleet that a file can mean. `next` gives the clause after so many, which gave
/// those ships. Throws BadInput if there is none, or if there are two, beginning with `doubt`.
Fleet only_fleet(const Rules& rules, const std::function<Clause(std::size_t, const Ships&)>& next,
                 std::string_view doubt, const CellSet& mines);

}  // namespace seabattle::cli
