#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace seabattle {

using Digest = std::array<std::uint8_t, 32>;

Digest sha256(std::string_view text);

}  // namespace seabattle
