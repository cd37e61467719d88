#pragma once

#include <chrono>
#include <string>

#include "sdl/owned.hpp"
#include "sdl/viewport.hpp"

namespace seabattle::sdl {

/// SDL itself, one resizable window and its renderer.
class Window {
public:
    static constexpr PixelSize kSmallest{800, 600};
    static constexpr PixelSize kUsual{1280, 800};

    /// Opens at this size, or smaller on a small screen. Throws if there is no display.
    explicit Window(PixelSize size = kUsual);

    [[nodiscard]] SDL_Window* handle() const { return window_.get(); }
    [[nodiscard]] SDL_Renderer* renderer() const { return renderer_.get(); }
    [[nodiscard]] PixelSize points() const;
    [[nodiscard]] Viewport viewport() const;
    [[nodiscard]] bool visible() const;
    [[nodiscard]] std::chrono::microseconds refresh_period() const;

    void set_title(const std::string& title);
    void set_icon(const Surface& icon);
    void toggle_full_screen();

private:
    Shutdown<SDL_Quit> library_;
    Owned<SDL_Window, SDL_DestroyWindow> window_;
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
};

}  // namespace seabattle::sdl
