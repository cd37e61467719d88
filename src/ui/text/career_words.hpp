#pragma once

#include <string>

#include "career/career.hpp"
#include "ui/kit/text/strings.hpp"

namespace seabattle::ui {

struct MedalWords {
    std::string name;
    /// How it is earned.
    std::string deed;
};

MedalWords words_of(const Strings& strings, career::Medal medal);
std::string name_of(const Strings& strings, career::Rank rank);

std::string picture_of(career::Medal medal);
std::string picture_of(career::Rank rank);

}  // namespace seabattle::ui
