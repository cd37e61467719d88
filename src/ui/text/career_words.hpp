#pragma once

#include <string>

#include "store/career.hpp"
#include "ui/text/strings.hpp"

namespace seabattle::ui {

struct MedalWords {
    std::string name;
    /// How it is earned.
    std::string deed;
};

MedalWords words_of(const Strings& strings, store::Medal medal);
std::string name_of(const Strings& strings, store::Rank rank);

std::string picture_of(store::Medal medal);
std::string picture_of(store::Rank rank);

}  // namespace seabattle::ui
