#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "os/task.hpp"
#include "ui/router/stage.hpp"

namespace seabattle::sdl {

/// Saves and opens the files that the game asks for, through the desktop's dialog. The dialog and
/// the disk are waited for on a thread, one file at a time.
class FileExchange {
public:
    /// The session and the stage must outlive it.
    FileExchange(const ui::Session& session, ui::Stage& stage) : session_(session), stage_(stage) {}

    void save(ui::FileToSave file);
    /// Without a file, the player chooses one.
    void open(std::optional<std::filesystem::path> file = std::nullopt);
    /// Call on every frame. It gives the stage a file's text, or the news of a failure.
    void poll();

private:
    using Text = std::optional<std::string>;

    void start(std::string failure, ui::Action retry, std::function<Text()> work);

    const ui::Session& session_;
    ui::Stage& stage_;
    std::optional<os::Task<Text>> task_;
    /// To be asked if the task fails.
    ui::Question failure_;
};

}  // namespace seabattle::sdl
