#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <utility>

#include "ai/level.hpp"
#include "base/random.hpp"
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
    strike,
    lost_weapon,
};

inline constexpr std::size_t kOccasions = 11;
inline constexpr std::size_t kLinesAnOccasion = 3;

/// One of a level's lines.
struct Remark {
    ai::Level level = ai::Level::parrot;
    Occasion occasion = Occasion::greeting;
    /// Counting goes round the lines for the occasion.
    std::size_t turn = 0;
};

std::string words_of(const Strings& strings, const Remark& remark);

/// Goes round the lines of each occasion, from a place that differs from run to run.
class RemarkPicker {
public:
    explicit RemarkPicker(Seed seed) : random_(seed) {}

    Remark next(ai::Level level, Occasion occasion);

private:
    Random random_;
    std::map<std::pair<ai::Level, Occasion>, std::size_t> turns_;
};

}  // namespace seabattle::ui
