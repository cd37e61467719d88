#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "sdl/video.hpp"
#include "sdl/viewport.hpp"
#include "store/settings.hpp"

namespace seabattle::sdl {

/// The middle of `room`, and as much of `size` as fits there.
SDL_Rect centred_in(const SDL_Rect& room, PixelSize size);

/// One resizable window and its renderer.
class Window {
public:
    /// The layouts are made for 360×640 and 800×600 at least. SDL has one minimum, so it is the
    /// corner of the two, and between them the page is scaled down to fit.
    static constexpr PixelSize kSmallest{360, 600};
    static constexpr PixelSize kUsual{store::WindowState{}.width, store::WindowState{}.height};

    /// Opens like this, or smaller if its frame would not fit the screen. The video must outlive
    /// it.
    explicit Window(const Video& video, store::WindowState wanted = {});

    /// In a browser, where the page gives it its size. It is then there only for its events: the
    /// renderer draws in memory, since SDL would show the picture blurred, and always whole.
    [[nodiscard]] bool embedded() const { return unused_target_ != nullptr; }
    [[nodiscard]] SDL_Window* handle() const { return window_.get(); }
    [[nodiscard]] SDL_Renderer* renderer() const { return renderer_.get(); }
    [[nodiscard]] PixelSize points() const;
    [[nodiscard]] Viewport viewport() const;
    [[nodiscard]] bool visible() const;
    [[nodiscard]] std::chrono::microseconds refresh_period() const;
    /// Empty if it is still as it opened, which may not be as it was wanted.
    [[nodiscard]] std::optional<store::WindowState> changed_state() const;

    void set_title(const std::string& title);
    void set_icon(const Surface& icon);
    void toggle_full_screen();
    /// It holds only while the window is visible, and so wants a call in every frame.
    void keep_screen_on(bool wanted) const;
    /// Flashes until it has the focus, unless it has it already.
    void call_attention();
    /// To be called after the waiting events are taken, when size and flags agree.
    void note_state();
    /// Text input is on only while there is a place to type: an input method would swallow the
    /// shortcuts.
    void take_text(const std::optional<ui::Box>& place);

private:
    void fit_frame_to_screen();

    Owned<SDL_Window, SDL_DestroyWindow> window_;
    Surface unused_target_;
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    store::WindowState opened_;
    store::WindowState state_;
    SDL_Rect text_field_{};
};

}  // namespace seabattle::sdl
