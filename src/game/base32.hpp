#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "game/challenge.hpp"

// How any bits become a text that survives a chat or a telephone call. Every version of the
// challenge code shares this, so that a typo is never taken for a newer version.
namespace seabattle::game {

using Bits = std::vector<bool>;

/// Pads the bits with zeros to a multiple of five, adds a checksum, and scrambles them with it.
std::string to_base32(const Bits& bits);
std::variant<Bits, CodeFault> from_base32(std::string_view code);

}  // namespace seabattle::game
