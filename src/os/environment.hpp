#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace seabattle::os {

/// Empty if the variable is unset or blank.
std::optional<std::string> environment_variable(const char* name);

/// The whole of one of the game's own files. Throws std::runtime_error, naming it.
std::string read_asset(const std::filesystem::path& file);

}  // namespace seabattle::os
