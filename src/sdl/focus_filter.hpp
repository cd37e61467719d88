#pragma once

#include <SDL.h>

#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace seabattle::sdl {

/// Puts the mouse's events right after the window has been out of focus.
///
/// The click that brings the focus back is dropped. And if a button was let go over another window,
/// SDL still takes it for held and leaves out its next press, which is put back.
class FocusFilter {
public:
    /// `really_held` asks the system for the mask of the buttons that are down.
    explicit FocusFilter(std::function<Uint32()> really_held)
        : really_held_(std::move(really_held)) {}

    /// To be given every event. Returns those to act on in its place.
    std::vector<SDL_Event> pass(const SDL_Event& event);

private:
    [[nodiscard]] std::optional<SDL_Event> missing_press(const SDL_Event& event) const;
    bool counts(const SDL_Event& event);

    std::function<Uint32()> really_held_;
    /// Masks of buttons: those that SDL takes for held, and those of them that are not.
    Uint32 held_ = 0;
    Uint32 stuck_ = 0;
    /// From losing the focus until the next press.
    bool away_ = false;
    std::optional<Uint32> regained_ms_;
    bool press_counted_ = false;
};

}  // namespace seabattle::sdl
