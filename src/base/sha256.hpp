#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace seabattle {

using Digest = std::array<std::uint8_t, 32>;

Digest sha256(std::string_view text);

/// SHA-256 in lower-case hex, as sha256sum prints it.
std::string hex_digest(std::string_view text);

}  // namespace seabattle
