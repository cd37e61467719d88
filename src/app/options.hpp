#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "ai/level.hpp"
#include "base/random.hpp"
#include "rules/rules.hpp"
#include "store/settings.hpp"

namespace seabattle::app {

struct Options {
    std::optional<ai::Level> level;
    /// In its place, a program's.
    std::optional<std::string> command;
    std::optional<Rules> rules;
    std::optional<std::string> language;
    std::optional<Seed> seed;
    std::optional<std::filesystem::path> data_folder;
    std::optional<store::WindowState> window;
};

/// Empty once it has printed the help or the version. Throws BadInput for a wrong flag.
std::optional<Options> parse_options(int argc, const char* const* argv);

}  // namespace seabattle::app
