#pragma once

#include <string>
#include <vector>

#include "review/demonstration.hpp"
#include "ui/board/coordinates.hpp"
#include "ui/kit/text/strings.hpp"

namespace seabattle::ui {

/// The few lines of a level's algorithm.
std::vector<std::string> algorithm_of(const Strings& strings, ai::Level level, const Rules& rules);
/// The one of them that chose this move, which must be a level's.
std::size_t line_of(const review::Move& move);

/// Why its first cell was chosen.
std::string why_chosen(const Strings& strings, const Coordinates& coordinates,
                       const review::Move& move);
/// "B4: Hit", for each of its shots.
std::string answers_to(const Strings& strings, const Coordinates& coordinates,
                       const review::Move& move);
/// A line for each shot, in columns that tabs divide.
std::string table_of(const Ambient& ambient, const review::Demonstration& moves,
                     const std::string& program);

}  // namespace seabattle::ui
