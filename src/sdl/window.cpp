#include "sdl/window.hpp"

#include "os/environment.hpp"

namespace seabattle::sdl {
namespace {

bool is_unseen(std::string_view driver) {
    return driver == "offscreen" || driver == "dummy" || driver == "evdev";
}

void start_video() {
#if defined(__linux__) && defined(SDL_HINT_VIDEODRIVER)
    // Where Wayland cannot work, its library would print an error line of its own.
    if (!os::environment_variable("XDG_RUNTIME_DIR") &&
        !os::environment_variable("WAYLAND_DISPLAY")) {
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,KMSDRM");
    }
#endif
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // With no display SDL falls back on a driver that shows nothing.
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        (is_unseen(SDL_GetCurrentVideoDriver()) && !os::environment_variable("SDL_VIDEODRIVER"))) {
        throw std::runtime_error(
            "there is no display to open a window on (check DISPLAY or WAYLAND_DISPLAY)");
    }
}

PixelSize fitted_to_screen(PixelSize size) {
    SDL_Rect screen{};
    if (is_unseen(SDL_GetCurrentVideoDriver()) || SDL_GetDisplayUsableBounds(0, &screen) != 0) {
        return size;
    }
    return {std::max(Window::kSmallest.width, std::min(size.width, screen.w)),
            std::max(Window::kSmallest.height, std::min(size.height, screen.h))};
}

}  // namespace

Window::Window(PixelSize size) {
    start_video();
    const PixelSize fitted = fitted_to_screen(size);
    window_.reset(checked(
        SDL_CreateWindow("Sea Battle", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, fitted.width,
                         fitted.height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
        "open a window"));
    renderer_.reset(checked(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_TARGETTEXTURE),
                            "draw in the window"));
    // After the renderer, which may make the window anew.
    SDL_SetWindowMinimumSize(window_.get(), kSmallest.width, kSmallest.height);
    SDL_RendererInfo info{};
    if (SDL_GetRendererInfo(renderer_.get(), &info) == 0 &&
        (info.flags & SDL_RENDERER_ACCELERATED) != 0) {
        SDL_RenderSetVSync(renderer_.get(), 1);
    }
}

PixelSize Window::points() const {
    PixelSize size;
    SDL_GetWindowSize(window_.get(), &size.width, &size.height);
    return size;
}

Viewport Window::viewport() const {
    PixelSize size;
    SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
    return Viewport{{std::max(size.width, 1), std::max(size.height, 1)}};
}

bool Window::visible() const {
    return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) == 0;
}

std::chrono::microseconds Window::refresh_period() const {
    constexpr int kUsualRate = 60;
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    return std::chrono::microseconds{std::chrono::seconds{1}} /
           std::max(mode.refresh_rate, kUsualRate);
}

void Window::set_title(const std::string& title) {
    if (title != SDL_GetWindowTitle(window_.get())) {
        SDL_SetWindowTitle(window_.get(), title.c_str());
    }
}

void Window::set_icon(const Surface& icon) {
    SDL_SetWindowIcon(window_.get(), icon.get());
}

void Window::toggle_full_screen() {
    const bool full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window_.get(), full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

}  // namespace seabattle::sdl
