#include "sdl/window.hpp"

#include <algorithm>
#include <string_view>

namespace seabattle::sdl {

SDL_Rect centred_in(const SDL_Rect& room, PixelSize size) {
    const int width = std::min(size.width, room.w);
    const int height = std::min(size.height, room.h);
    return {room.x + (room.w - width) / 2, room.y + (room.h - height) / 2, width, height};
}

Window::Window(const Video& video, store::WindowState wanted) {
    const PixelSize size{std::max(wanted.width, kSmallest.width),
                         std::max(wanted.height, kSmallest.height)};
    SDL_Rect screen{0, 0, size.width, size.height};
    if (video.has_screen()) {
        SDL_GetDisplayUsableBounds(0, &screen);
    }
    const SDL_Rect place = centred_in(screen, size);
    window_.reset(checked(SDL_CreateWindow("Sea Battle", place.x, place.y, place.w, place.h,
                                           SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
                          "open a window"));
    if (SDL_GetCurrentVideoDriver() == std::string_view{"emscripten"}) {
        unused_target_.reset(checked(
            SDL_CreateRGBSurfaceWithFormat(0, 1, 1, 0, SDL_PIXELFORMAT_RGB888), "make a surface"));
        renderer_.reset(
            checked(SDL_CreateSoftwareRenderer(unused_target_.get()), "draw in memory"));
        return;
    }
    renderer_.reset(checked(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_TARGETTEXTURE),
                            "draw in the window"));
    // After the renderer, which may make the window anew.
    SDL_SetWindowMinimumSize(window_.get(), kSmallest.width, kSmallest.height);
    SDL_RendererInfo info{};
    if (SDL_GetRendererInfo(renderer_.get(), &info) == 0 &&
        (info.flags & SDL_RENDERER_ACCELERATED) != 0) {
        SDL_RenderSetVSync(renderer_.get(), 1);
    }
    if (video.has_screen()) {
        fit_frame_to_screen();
    }
    opened_ = state_ = {points().width, points().height, wanted.maximised, wanted.full_screen};
    if (wanted.maximised) {
        SDL_MaximizeWindow(window_.get());
    }
    if (wanted.full_screen) {
        toggle_full_screen();
    }
}

void Window::fit_frame_to_screen() {
    // The frame is known only once the window manager has answered.
    SDL_PumpEvents();
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;
    if (SDL_GetWindowBordersSize(window_.get(), &top, &left, &bottom, &right) != 0) {
        constexpr int kUsualTitleBar = 40;
        top = kUsualTitleBar;
    }
    SDL_Rect screen{};
    if (SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window_.get()), &screen) != 0) {
        return;
    }
    const SDL_Rect room{screen.x + left, screen.y + top, screen.w - left - right,
                        screen.h - top - bottom};
    // A scaled display may have less room than the smallest window needs.
    const SDL_Rect least = centred_in(room, kSmallest);
    SDL_SetWindowMinimumSize(window_.get(), least.w, least.h);
    // Centred without its frame, the window may be off by as much as the frame again.
    const PixelSize size = points();
    if (size.width + left + right > room.w || size.height + top + bottom > room.h) {
        const SDL_Rect place = centred_in(room, size);
        SDL_SetWindowSize(window_.get(), place.w, place.h);
        SDL_SetWindowPosition(window_.get(), place.x, place.y);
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
#if SDL_VERSION_ATLEAST(2, 26, 0)
    if (embedded()) {
        SDL_GetWindowSizeInPixels(window_.get(), &size.width, &size.height);
    }
#endif
    return Viewport{{std::max(size.width, 1), std::max(size.height, 1)},
                    static_cast<float>(std::max(size.width, 1)) /
                        static_cast<float>(std::max(points().width, 1))};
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

std::optional<store::WindowState> Window::changed_state() const {
    return state_ == opened_ ? std::nullopt : std::optional{state_};
}

void Window::note_state() {
    if (!visible()) {
        return;
    }
    const Uint32 flags = SDL_GetWindowFlags(window_.get());
    state_.full_screen = (flags & SDL_WINDOW_FULLSCREEN) != 0;
    if (state_.full_screen) {
        return;
    }
    state_.maximised = (flags & SDL_WINDOW_MAXIMIZED) != 0;
    if (!state_.maximised) {
        state_.width = std::clamp(points().width, 1, store::WindowState::kLongestSide);
        state_.height = std::clamp(points().height, 1, store::WindowState::kLongestSide);
    }
}

void Window::take_text(const std::optional<ui::Box>& place) {
    const SDL_Rect area = place ? viewport().to_points(*place, points()) : SDL_Rect{};
    if (SDL_RectEquals(&area, &text_field_) == SDL_TRUE) {
        return;
    }
    text_field_ = area;
    if (place) {
        SDL_SetTextInputRect(&text_field_);
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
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

void Window::keep_screen_on(bool wanted) const {
    // SDL troubles the system only with a change.
    if (wanted && visible()) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
}

void Window::call_attention() {
    if ((SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_INPUT_FOCUS) == 0) {
        SDL_FlashWindow(window_.get(), SDL_FLASH_UNTIL_FOCUSED);
    }
}

}  // namespace seabattle::sdl
