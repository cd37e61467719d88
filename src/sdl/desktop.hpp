#pragma once

#include <filesystem>
#include <optional>

#include "sdl/file_exchange.hpp"
#include "sdl/frame_loop.hpp"
#include "sdl/speaker.hpp"
#include "sdl/window.hpp"
#include "ui/router/stage.hpp"

namespace seabattle::sdl {

/// Runs a stage in a window, with sound.
class Desktop {
public:
    /// The window, the session and the stage must outlive it.
    Desktop(Window& window, const std::filesystem::path& assets, const ui::Session& session,
            ui::Stage& stage);

    /// Takes the waiting input, advances time and draws. It never waits for anything but the
    /// screen.
    void frame();
    /// Sleeps until the next frame is due or, if nothing moves, until there is input.
    void wait() const;
    /// If nothing moves, and no event comes.
    [[nodiscard]] std::chrono::milliseconds longest_sleep(FrameLoop::Clock::time_point now) const;
    [[nodiscard]] bool closed() const { return closed_ || loop_.closed(); }

private:
    void grant(ui::Requests requests);

    Window& window_;
    std::filesystem::path assets_;
    const ui::Session& session_;
    ui::Stage& stage_;
    FrameLoop loop_;
    FileExchange files_{session_, stage_};
    /// Started after the first frame, which need not wait for the sound device. None while muted.
    std::optional<Speaker> speaker_;
    bool has_icon_ = false;
    bool closed_ = false;
};

}  // namespace seabattle::sdl
