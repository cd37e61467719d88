#pragma once

#include <span>
#include <string>

#include "cli/command.hpp"

namespace seabattle::cli {

/// All of seabattle-cli. `words` are those after the program's name. Any error becomes one line on
/// the console's error stream.
Status run_program(std::span<const std::string> words, const Console& console);

}  // namespace seabattle::cli
