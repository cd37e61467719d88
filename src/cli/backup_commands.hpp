#pragma once

#include "cli/command.hpp"

namespace seabattle::cli {

std::unique_ptr<Command> export_command();
std::unique_ptr<Command> import_command();

}  // namespace seabattle::cli
