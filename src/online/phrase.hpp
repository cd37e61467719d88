#pragma once

#include <cstdint>

#include "base/keywords.hpp"

namespace seabattle::online {

/// All that one player can say to the other. Each reads it in their own language.
enum class Phrase : std::uint8_t {
    hello,
    good_luck,
    nice_shot,
    close,
    oops,
    wait,
    thanks,
    good_game
};

inline constexpr Keywords<Phrase, 8> kPhraseWords{
    "a phrase",
    {"hello", "good_luck", "nice_shot", "close", "oops", "wait", "thanks", "good_game"}};

}  // namespace seabattle::online
