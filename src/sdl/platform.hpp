#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace seabattle::sdl {

/// The folder of assets beside the running program. Throws, naming the file, if one is missing.
std::filesystem::path find_assets();

/// The locale names that the user prefers, best first.
std::vector<std::string> preferred_locales();

}  // namespace seabattle::sdl
