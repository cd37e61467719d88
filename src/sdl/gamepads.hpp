#pragma once

#include <map>
#include <optional>

#include "sdl/owned.hpp"
#include "ui/kit/input/input.hpp"

namespace seabattle::sdl {

/// Keeps every gamepad open, from when it is plugged in, so that SDL sends its events. If SDL
/// cannot look for gamepads, the game goes on without.
class Gamepads {
public:
    Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads(Gamepads&&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    Gamepads& operator=(Gamepads&&) = delete;
    ~Gamepads();

    /// To be given every event.
    void handle(const SDL_Event& event);

private:
    bool started_;
    std::map<SDL_JoystickID, Owned<SDL_GameController, SDL_GameControllerClose>> open_;
};

/// What a gamepad's event means to the game, if anything.
std::optional<ui::Input> pad_input(const SDL_Event& event);

}  // namespace seabattle::sdl
