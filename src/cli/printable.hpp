#pragma once

#include <string>
#include <string_view>

namespace seabattle::cli {

/// One line of valid UTF-8, whatever bytes came in: controls and broken characters become '?'.
std::string printable(std::string_view text);

}  // namespace seabattle::cli
