#pragma once

#include <cstdint>

#include "rules/keywords.hpp"

namespace seabattle::ui {

enum class Sound : std::uint8_t {
    click,
    pen,
    page,
    place,
    refuse,
    shot,
    splash,
    hit,
    sinking,
    bell,
    victory,
    defeat,
};

/// The stems of the files in assets/sounds.
inline constexpr Keywords<Sound, 12> kSoundWords{
    "a sound",
    {"click", "pen", "page", "place", "refuse", "shot", "splash", "hit", "sinking", "bell",
     "victory", "defeat"}};

}  // namespace seabattle::ui
