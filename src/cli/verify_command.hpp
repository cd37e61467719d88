#pragma once

#include "cli/command.hpp"

namespace seabattle::cli {

std::unique_ptr<Command> verify_command();

}  // namespace seabattle::cli
