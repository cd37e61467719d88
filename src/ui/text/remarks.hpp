#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "ai/level.hpp"
#include "ui/kit/text/strings.hpp"

namespace seabattle::ui {

enum class Mood : std::uint8_t { calm, glad, worried, beaten };

/// From the computer's side of the table.
enum class Occasion : std::uint8_t {
    greeting,
    hit,
    sinking,
    dry_spell,
    lost_ship,
    own_last_ship,
    your_last_ship,
    victory,
    defeat,
};

inline constexpr std::size_t kOccasions = 9;
inline constexpr std::size_t kLinesAnOccasion = 3;

/// One of a level's lines.
struct Remark {
    ai::Level level = ai::Level::parrot;
    Occasion occasion = Occasion::greeting;
    /// Counting goes round the lines for the occasion.
    std::size_t turn = 0;
};

std::string words_of(const Strings& strings, const Remark& remark);

}  // namespace seabattle::ui
