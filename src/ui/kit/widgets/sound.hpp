#pragma once

#include <cstdint>

#include "base/keywords.hpp"

namespace seabattle::ui {

enum class Sound : std::uint8_t {
    click,
    pen,
    page,
    place,
    refuse,
    shot,
    splash,
    nearby,
    mine,
    hit,
    sinking,
    bell,
    victory,
    defeat,
    medal,
    radar,
    torpedo,
    bomber,
    broadside,
};

/// The stems of the files in assets/sounds.
inline constexpr Keywords<Sound, 19> kSoundWords{
    "a sound",
    {"click", "pen", "page", "place", "refuse", "shot", "splash", "nearby", "mine", "hit",
     "sinking", "bell", "victory", "defeat", "medal", "radar", "torpedo", "bomber", "broadside"}};

}  // namespace seabattle::ui
