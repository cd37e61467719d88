#pragma once

#include "cli/command.hpp"

namespace seabattle::cli {

std::unique_ptr<Command> daily_command();

}  // namespace seabattle::cli
