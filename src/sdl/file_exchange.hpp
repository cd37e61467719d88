#pragma once

#include <filesystem>
#include <optional>

#include "os/task.hpp"
#include "ui/router/stage.hpp"

namespace seabattle::sdl {

/// Has the player choose the files that the game asks for, in the desktop's dialog. That is waited
/// for on a thread, one file at a time.
class FileExchange {
public:
    /// The session and the stage must outlive it.
    FileExchange(const ui::Session& session, ui::Stage& stage) : session_(session), stage_(stage) {}

    /// With a name to suggest it asks where to save, and without one what to open.
    void choose(const std::optional<std::string>& name_to_save);
    /// Call on every frame. It gives the stage the file, or the news of a failure.
    void poll();
    [[nodiscard]] bool choosing() const { return dialog_.has_value(); }

private:
    using Choice = std::optional<std::filesystem::path>;

    const ui::Session& session_;
    ui::Stage& stage_;
    std::optional<os::Task<Choice>> dialog_;
    bool saving_ = false;
};

}  // namespace seabattle::sdl
