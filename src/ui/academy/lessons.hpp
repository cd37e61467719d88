#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "career/career.hpp"
#include "career/exercises.hpp"
#include "ui/kit/text/strings.hpp"

namespace seabattle::ui {

struct Lesson {
    /// What a player's file knows it by.
    std::string_view id;
    std::string title;
    std::string picture;
    std::vector<career::Exercise> exercises;
    /// Its claims are tested in the arena; see docs/reference/strength.md.
    std::string moral;
};

std::array<Lesson, career::kLessonCount> lessons(const Strings& strings);

}  // namespace seabattle::ui
