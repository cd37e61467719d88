#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "career/career.hpp"
#include "ui/kit/text/strings.hpp"

namespace seabattle::ui {

/// One position, and what is to be done in it.
struct Exercise {
    enum class Task : std::uint8_t {
        sink,        ///< the whole fleet, firing anywhere
        mark_water,  ///< pick each cell that the answers rule out
        automaton,   ///< sink it, firing only where the automaton might
        longest,     ///< hit the longest ship, firing only where it fits
        best_cell,
        hide,  ///< place the longer ships so as to leave the boats room
    };

    Task task = Task::sink;
    std::string text;
    /// In the notation of files.
    std::string_view rules;
    std::string_view fleet;
    std::string_view fired;
    /// Drawn in pencil.
    std::string_view earlier_fleet;
};

struct Lesson {
    /// What a player's file knows it by.
    std::string_view id;
    std::string title;
    std::string picture;
    std::vector<Exercise> exercises;
    /// Its claims are tested in the arena; see docs/learning.md.
    std::string moral;
};

std::array<Lesson, career::kLessonCount> lessons(const Strings& strings);

/// The least that the lesson on hiding accepts.
inline constexpr int kRoomToLeave = 50;

}  // namespace seabattle::ui
