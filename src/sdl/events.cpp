#include "sdl/events.hpp"

#include <array>

#include "sdl/gamepads.hpp"

namespace seabattle::sdl {
namespace {

/// The main key that a key of the keypad stands for; any other key is itself.
SDL_Keycode main_key(const SDL_Keysym& key) {
    const bool digits = ((key.mod & KMOD_NUM) != 0) != ((key.mod & KMOD_SHIFT) != 0);
    if (key.sym >= SDLK_KP_1 && key.sym <= SDLK_KP_9) {
        constexpr auto kMoves =
            std::to_array<SDL_Keycode>({SDLK_END, SDLK_DOWN, SDLK_PAGEDOWN, SDLK_LEFT, SDLK_UNKNOWN,
                                        SDLK_RIGHT, SDLK_HOME, SDLK_UP, SDLK_PAGEUP});
        const SDL_Keycode place = key.sym - SDLK_KP_1;
        return digits ? SDLK_1 + place : kMoves.at(static_cast<std::size_t>(place));
    }
    switch (key.sym) {
        case SDLK_KP_0: return digits ? SDLK_0 : SDLK_INSERT;
        case SDLK_KP_PERIOD: return digits ? SDLK_PERIOD : SDLK_DELETE;
        case SDLK_KP_ENTER: return SDLK_RETURN;
        default: return key.sym;
    }
}

std::optional<ui::Key> key_of(const SDL_Keysym& key) {
    const SDL_Keycode symbol = main_key(key);
    switch (symbol) {
        case SDLK_RETURN: return ui::Key::enter;
        case SDLK_ESCAPE: return ui::Key::escape;
        case SDLK_SPACE: return ui::Key::space;
        case SDLK_TAB: return (key.mod & KMOD_SHIFT) != 0 ? ui::Key::back_tab : ui::Key::tab;
        case SDLK_LEFT: return ui::Key::left;
        case SDLK_RIGHT: return ui::Key::right;
        case SDLK_UP: return ui::Key::up;
        case SDLK_DOWN: return ui::Key::down;
        case SDLK_HOME: return ui::Key::home;
        case SDLK_END: return ui::Key::end;
        case SDLK_BACKSPACE: return ui::Key::erase;
        case SDLK_DELETE: return ui::Key::erase_forward;
        default: break;
    }
    if ((symbol >= SDLK_a && symbol <= SDLK_z) || (symbol >= SDLK_0 && symbol <= SDLK_9)) {
        return ui::letter_key(static_cast<char>(symbol));
    }
    // Under a layout with no Latin letters, a shortcut is the key that bears the letter too.
    if (key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z) {
        return ui::letter_key(static_cast<char>('a' + (key.scancode - SDL_SCANCODE_A)));
    }
    return std::nullopt;
}

bool repeats(ui::Key key) {
    return (key >= ui::Key::left && key <= ui::Key::down) || key == ui::Key::erase ||
           key == ui::Key::erase_forward;
}

std::optional<ui::Input> key_input(const SDL_KeyboardEvent& event) {
    const std::optional<ui::Key> key = key_of(event.keysym);
    if (!key || (event.keysym.mod & KMOD_ALT) != 0) {
        return std::nullopt;
    }
    if ((event.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0) {
        return key == ui::letter_key('v') ? std::optional<ui::Input>{ui::KeyPressed{ui::Key::paste}}
                                          : std::nullopt;
    }
    // A held Enter must not fire shot after shot, or run through a confirmation.
    if (event.repeat != 0 && !repeats(*key)) {
        return std::nullopt;
    }
    return ui::KeyPressed{*key};
}

SDL_Point pointer_at([[maybe_unused]] const SDL_MouseWheelEvent& wheel) {
#if SDL_VERSION_ATLEAST(2, 26, 0)
    return {wheel.mouseX, wheel.mouseY};
#else
    SDL_Point now{};
    SDL_GetMouseState(&now.x, &now.y);
    return now;
#endif
}

/// SDL makes a mouse of the first finger as well, which would do everything twice.
bool is_echo_of_touch(const SDL_Event& event) {
    const bool button = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
    return (button && event.button.which == SDL_TOUCH_MOUSEID) ||
           (event.type == SDL_MOUSEMOTION && event.motion.which == SDL_TOUCH_MOUSEID);
}

/// It reports fingers too, which are nowhere on the screen.
bool is_trackpad(SDL_TouchID device) {
    // Asked about a device that it does not know, SDL resets them all.
    for (int index = 0; index < SDL_GetNumTouchDevices(); ++index) {
        if (SDL_GetTouchDevice(index) == device) {
            return SDL_GetTouchDeviceType(device) > SDL_TOUCH_DEVICE_DIRECT;
        }
    }
    return false;
}

std::optional<ui::Input> touch_input(ui::Pointer::Kind kind, const SDL_TouchFingerEvent& event,
                                     const Viewport& viewport) {
    if (event.touchId == SDL_MOUSE_TOUCHID || is_trackpad(event.touchId)) {
        return std::nullopt;
    }
    const PixelSize size = viewport.output();
    const SDL_Point pixel{static_cast<int>(event.x * static_cast<float>(size.width)),
                          static_cast<int>(event.y * static_cast<float>(size.height))};
    return ui::Touched{kind, viewport.to_page(pixel, size), event.fingerId};
}

}  // namespace

std::optional<ui::Input> input_of(const SDL_Event& event, const Viewport& viewport,
                                  PixelSize window) {
    const auto on_page = [&](int x, int y) { return viewport.to_page({x, y}, window); };
    if (is_echo_of_touch(event)) {
        return std::nullopt;
    }
    switch (event.type) {
        case SDL_FINGERDOWN:
            return touch_input(ui::Pointer::Kind::pressed, event.tfinger, viewport);
        case SDL_FINGERMOTION:
            return touch_input(ui::Pointer::Kind::moved, event.tfinger, viewport);
        case SDL_FINGERUP: return touch_input(ui::Pointer::Kind::released, event.tfinger, viewport);
        case SDL_MOUSEMOTION: return ui::PointerMoved{on_page(event.motion.x, event.motion.y)};
        case SDL_MOUSEBUTTONDOWN:
            if (event.button.button == SDL_BUTTON_LEFT || event.button.button == SDL_BUTTON_RIGHT) {
                return ui::PointerPressed{on_page(event.button.x, event.button.y),
                                          event.button.button == SDL_BUTTON_LEFT
                                              ? ui::MouseButton::left
                                              : ui::MouseButton::right};
            }
            break;
        case SDL_MOUSEBUTTONUP:
            if (event.button.button == SDL_BUTTON_LEFT) {
                return ui::PointerReleased{on_page(event.button.x, event.button.y)};
            }
            break;
        case SDL_MOUSEWHEEL:
            if (event.wheel.y != 0) {
                return ui::WheelTurned{viewport.to_page(pointer_at(event.wheel), window),
                                       event.wheel.y};
            }
            break;
        case SDL_KEYDOWN: return key_input(event.key);
        case SDL_TEXTINPUT: return ui::TextEntered{static_cast<const char*>(event.text.text)};
        case SDL_TEXTEDITING: return ui::TextComposed{static_cast<const char*>(event.edit.text)};
#if SDL_VERSION_ATLEAST(2, 0, 22)
        case SDL_TEXTEDITING_EXT: return ui::TextComposed{event.editExt.text};
#endif
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
                return ui::FocusLost{};
            }
            break;
        default: break;
    }
    return pad_input(event);
}

}  // namespace seabattle::sdl
