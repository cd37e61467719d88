#pragma once

#include <filesystem>

#include "sdl/owned.hpp"

namespace seabattle::sdl {

/// SDL's video, set up for the game. With no graphics card it draws in software, unless the
/// player's own SDL variables say otherwise.
class Video {
public:
    /// Throws if there is no display.
    Video();

    /// False under the drivers that show nothing.
    [[nodiscard]] bool has_screen() const { return has_screen_; }

private:
    Shutdown<SDL_Quit> library_;
    bool has_screen_ = false;
};

/// Whether the kernel offers a device that OpenGL could render on. Asking OpenGL itself would load
/// it, which is the cost to be saved.
bool has_graphics_card(const std::filesystem::path& devices = "/dev");

}  // namespace seabattle::sdl
