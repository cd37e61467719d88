#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "ai/level.hpp"
#include "rules/fleet.hpp"

namespace seabattle::game {

/// What one player hands another, so that both shoot at the same fleet. It holds no seed.
struct Challenge {
    Rules rules;
    ai::Level level = ai::Level::captain;
    /// The computer's.
    Fleet fleet;
    /// How many shots the sender needed to sink it.
    std::optional<int> shots;

    bool operator==(const Challenge&) const = default;
};

enum class CodeFault : std::uint8_t {
    empty,
    bad_character,  ///< no code has it
    mistyped,       ///< a character is wrong, missing or extra
    newer_version,
    impossible,  ///< typed correctly, but not a game that can be played
};

/// Letters and digits in groups of five: 29 of them under the classic rules, and never over 52
/// without a family's rules.
std::string encode(const Challenge& challenge);

/// Ignores case, spaces, dashes and quotes, and takes a look-alike for the character it looks like.
std::variant<Challenge, CodeFault> decode(std::string_view code);

}  // namespace seabattle::game
