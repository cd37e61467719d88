#include "sdl/focus_filter.hpp"

namespace seabattle::sdl {
namespace {

Uint32 mask_of(Uint8 button) {
    return 1U << (button - 1U);
}

SDL_Event press_at(Uint8 button, Uint32 time, int x, int y) {
    return {.button = {
                .type = SDL_MOUSEBUTTONDOWN, .timestamp = time, .button = button, .x = x, .y = y}};
}

}  // namespace

std::vector<SDL_Event> FocusFilter::pass(const SDL_Event& event) {
    std::vector<SDL_Event> passed;
    if (const std::optional<SDL_Event> press = missing_press(event); press && counts(*press)) {
        passed.push_back(*press);
    }
    if (counts(event)) {
        passed.push_back(event);
    }
    return passed;
}

std::optional<SDL_Event> FocusFilter::missing_press(const SDL_Event& event) const {
    // A click shows by its release, and a drag by its first move.
    if (event.type == SDL_MOUSEBUTTONUP && (stuck_ & mask_of(event.button.button)) != 0) {
        return press_at(event.button.button, event.button.timestamp, event.button.x,
                        event.button.y);
    }
    if (event.type == SDL_MOUSEMOTION && (stuck_ & mask_of(SDL_BUTTON_LEFT)) != 0 &&
        (really_held_() & mask_of(SDL_BUTTON_LEFT)) != 0) {
        const SDL_MouseMotionEvent& move = event.motion;
        return press_at(SDL_BUTTON_LEFT, move.timestamp, move.x - move.xrel, move.y - move.yrel);
    }
    return std::nullopt;
}

bool FocusFilter::counts(const SDL_Event& event) {
    // The focus and its press come in either order, a few frames apart at most. No hand is so
    // quick.
    constexpr Uint32 kLongestGapMs = 100;
    if (event.type == SDL_MOUSEBUTTONDOWN) {
        held_ |= mask_of(event.button.button);
        stuck_ &= ~mask_of(event.button.button);
        press_counted_ = !std::exchange(away_, false) ||
                         (regained_ms_ && event.button.timestamp >= *regained_ms_ + kLongestGapMs);
        return press_counted_;
    }
    if (event.type == SDL_MOUSEBUTTONUP) {
        held_ &= ~mask_of(event.button.button);
        return press_counted_;
    }
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        away_ = true;
        regained_ms_.reset();
        press_counted_ = false;
    }
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        regained_ms_ = event.window.timestamp;
        stuck_ = held_ & ~really_held_();
    }
    return true;
}

}  // namespace seabattle::sdl
