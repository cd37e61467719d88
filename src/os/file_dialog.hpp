#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>

namespace seabattle::os {

class NoFileDialog : public std::runtime_error {
public:
    NoFileDialog() : std::runtime_error("this system has no file dialog") {}
};

/// Shows the system's dialog and waits for it, so it belongs on a thread. With a name to suggest it
/// asks where to save, and without one what to open. Empty if the user cancels.
std::optional<std::filesystem::path> choose_file(const std::optional<std::string>& name_to_save);

}  // namespace seabattle::os
