#include "os/file_dialog.hpp"

#include "os/process_child.hpp"

namespace seabattle::os {

std::optional<std::filesystem::path> choose_file(const std::optional<std::string>& name_to_save) {
    // The name goes in as a line, so the shell never reads it as a command.
    Child dialog{std::string{R"(read -r name; command -v zenity >/dev/null || echo missing; )"} +
                 "zenity 2>/dev/null --file-selection" +
                 (name_to_save ? R"( --save --confirm-overwrite --filename="$name")" : "")};
    try {
        const std::string answer = dialog.ask(name_to_save.value_or(""), std::chrono::weeks{1});
        if (answer == "missing") {
            throw NoFileDialog{};
        }
        return answer;
    } catch (const ChildFailed&) {
        return std::nullopt;
    }
}

}  // namespace seabattle::os
