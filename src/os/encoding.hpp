#pragma once

#include <cstdint>
#include <string>

namespace seabattle::os {

enum class Encoding : std::uint8_t { windows_1251, utf16_little_endian, utf16_big_endian };

/// Leaves out what is no character. Throws std::runtime_error if the system lacks the encoding.
std::string to_utf8(std::string bytes, Encoding encoding);

}  // namespace seabattle::os
