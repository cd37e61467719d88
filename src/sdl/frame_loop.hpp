#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <utility>

#include "sdl/focus_filter.hpp"
#include "sdl/gamepads.hpp"
#include "sdl/painter.hpp"
#include "sdl/window.hpp"
#include "ui/router/stage.hpp"

namespace seabattle::sdl {

/// What a frame is on a desktop and in a browser alike: time, input and the picture.
class FrameLoop {
public:
    using Clock = std::chrono::steady_clock;
    /// Puts the painter's picture on the screen.
    using Present = std::function<void(Painter&)>;

    /// The window, the session and the stage must outlive it.
    FrameLoop(Window& window, const std::filesystem::path& assets, const ui::Session& session,
              ui::Stage& stage, Present present);

    /// Advances time, takes the waiting input and draws. The stage's requests are the caller's.
    void frame();
    void draw();

    [[nodiscard]] Clock::time_point frame_start() const { return frame_start_; }
    [[nodiscard]] Clock::time_point last_event() const { return last_event_; }
    /// The picture may not be the stage's yet, so another frame is due.
    [[nodiscard]] bool behind() const { return behind_; }
    [[nodiscard]] bool closed() const { return closed_; }
    std::optional<std::filesystem::path> take_dropped_file() {
        return std::exchange(dropped_file_, std::nullopt);
    }

private:
    void handle(const SDL_Event& event);

    Window& window_;
    const ui::Session& session_;
    ui::Stage& stage_;
    Present present_;
    Painter painter_;
    FocusFilter focus_filter_{[] { return SDL_GetGlobalMouseState(nullptr, nullptr); }};
    /// Started after the first frame, since looking for them takes a while.
    std::optional<Gamepads> gamepads_;
    Clock::time_point frame_start_ = Clock::now();
    Clock::time_point last_event_ = frame_start_;
    std::optional<std::filesystem::path> dropped_file_;
    bool exposed_ = false;
    bool behind_ = false;
    bool closed_ = false;
};

}  // namespace seabattle::sdl
