#pragma once

#include "cli/command.hpp"

namespace seabattle::cli {

std::unique_ptr<Command> host_command();
std::unique_ptr<Command> join_command();

}  // namespace seabattle::cli
