#include "os/environment.hpp"

#include <cstdlib>

namespace seabattle::os {

std::optional<std::string> environment_variable(const char* name) {
    const char* const value = std::getenv(name);
    if (value == nullptr || *value == '\0') {
        return std::nullopt;
    }
    return value;
}

std::optional<std::filesystem::path> user_data_folder() {
    // The XDG specification says to ignore a relative path.
    if (const auto data = environment_variable("XDG_DATA_HOME"); data && data->starts_with('/')) {
        return *data;
    }
    const auto home = environment_variable("HOME");
    if (!home) {
        return std::nullopt;
    }
#ifdef __APPLE__
    return std::filesystem::path{*home} / "Library/Application Support";
#else
    return std::filesystem::path{*home} / ".local/share";
#endif
}

}  // namespace seabattle::os
