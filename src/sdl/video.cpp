#include "sdl/video.hpp"

#include <algorithm>

#include "os/environment.hpp"

namespace seabattle::sdl {
namespace {

/// Some hints go by their names, since older headers lack them.
void set_hints() {
#if defined(__linux__) && defined(SDL_HINT_VIDEODRIVER)
    // Where Wayland cannot work, its library would print an error line of its own.
    if (!os::environment_variable("XDG_RUNTIME_DIR") &&
        !os::environment_variable("WAYLAND_DISPLAY")) {
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,KMSDRM");
    }
#endif
    // FocusFilter decides instead: SDL's own rule misses a slow frame, and all of Wayland.
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    // For a button that it wrongly takes for held, SDL would keep the mouse from other windows.
    SDL_SetHint("SDL_MOUSE_AUTO_CAPTURE", "0");
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // On Windows too, a window is then measured in points and drawn in pixels.
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    // Scaling halves the window on a screen at 200%, and sdl2-compat turns it on by itself.
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
}

}  // namespace

Video::Video() {
    set_hints();
    const std::string_view driver =
        SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_GetCurrentVideoDriver() : "";
    has_screen_ = driver != "offscreen" && driver != "dummy" && driver != "evdev";
    // With no display SDL falls back on a driver that shows nothing.
    if (driver.empty() || (!has_screen_ && !os::environment_variable("SDL_VIDEODRIVER"))) {
        throw std::runtime_error(
            "there is no display to open a window on (check DISPLAY or WAYLAND_DISPLAY)");
    }
    // OpenGL would be emulated, in three times the memory. Wayland cannot do without it.
    if (driver == "x11" && !has_graphics_card()) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    SDL_StopTextInput();
}

bool has_graphics_card(const std::filesystem::path& devices) {
    // A card that can only show a picture, as in a server, has no render node.
    std::error_code absent;
    for (const auto& node : std::filesystem::directory_iterator{devices / "dri", absent}) {
        if (node.path().filename().string().starts_with("renderD")) {
            return true;
        }
    }
    // The drivers of NVIDIA, of WSL and of Arm have nodes of their own.
    return std::ranges::any_of(
        std::initializer_list<const char*>{"nvidiactl", "dxg", "mali0"},
        [&](const char* node) { return std::filesystem::exists(devices / node, absent); });
}

}  // namespace seabattle::sdl
