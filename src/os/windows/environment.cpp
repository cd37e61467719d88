#include "os/environment.hpp"

#include <cstdlib>

#include "os/windows/wide.hpp"

namespace seabattle::os {

std::optional<std::string> environment_variable(const char* name) {
    const wchar_t* const value = _wgetenv(widened(name).c_str());
    if (value == nullptr || *value == L'\0') {
        return std::nullopt;
    }
    return narrowed(value);
}

std::optional<std::filesystem::path> user_data_folder() {
    return environment_variable("APPDATA");
}

}  // namespace seabattle::os
