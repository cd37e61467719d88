#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace seabattle::os {

/// Empty if the variable is unset or blank.
std::optional<std::string> environment_variable(const char* name);

/// Where this user's programs keep their data, if the system says.
std::optional<std::filesystem::path> user_data_folder();

}  // namespace seabattle::os
