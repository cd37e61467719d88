#pragma once

#include <memory>
#include <span>
#include <string>

#include "cli/command.hpp"

namespace seabattle::cli {

/// Reads the flags of the command that `words` name, and returns it; or prints the help or the
/// version, and returns null. Throws BadInput for wrong usage.
Command* parse_command_line(std::span<const std::unique_ptr<Command>> commands,
                            std::span<const std::string> words, std::ostream& out);

}  // namespace seabattle::cli
