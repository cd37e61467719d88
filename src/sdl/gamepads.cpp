#include "sdl/gamepads.hpp"

namespace seabattle::sdl {
namespace {

std::optional<ui::PadButton> pad_button_of(Uint8 button) {
    switch (button) {
        case SDL_CONTROLLER_BUTTON_A: return ui::PadButton::a;
        case SDL_CONTROLLER_BUTTON_B: return ui::PadButton::b;
        case SDL_CONTROLLER_BUTTON_X: return ui::PadButton::x;
        case SDL_CONTROLLER_BUTTON_Y: return ui::PadButton::y;
        case SDL_CONTROLLER_BUTTON_BACK: return ui::PadButton::view;
        case SDL_CONTROLLER_BUTTON_START: return ui::PadButton::start;
        case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return ui::PadButton::left_shoulder;
        case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return ui::PadButton::right_shoulder;
        case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return ui::PadButton::left;
        case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return ui::PadButton::right;
        case SDL_CONTROLLER_BUTTON_DPAD_UP: return ui::PadButton::up;
        case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return ui::PadButton::down;
        default: return std::nullopt;
    }
}

std::optional<ui::PadAxis> pad_axis_of(Uint8 axis) {
    switch (axis) {
        case SDL_CONTROLLER_AXIS_LEFTX: return ui::PadAxis::across;
        case SDL_CONTROLLER_AXIS_LEFTY: return ui::PadAxis::down;
        case SDL_CONTROLLER_AXIS_TRIGGERLEFT: return ui::PadAxis::left_trigger;
        case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: return ui::PadAxis::right_trigger;
        default: return std::nullopt;
    }
}

}  // namespace

Gamepads::Gamepads() : started_(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) {}

Gamepads::~Gamepads() {
    open_.clear();
    if (started_) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

void Gamepads::handle(const SDL_Event& event) {
    // SDL announces the pads that were already there too, and releases the buttons of one that
    // goes.
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        open_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].reset(
            SDL_GameControllerOpen(event.cdevice.which));
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        open_.erase(event.cdevice.which);
    }
}

std::optional<ui::Input> pad_input(const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        if (const std::optional<ui::PadButton> button = pad_button_of(event.cbutton.button)) {
            return event.type == SDL_CONTROLLERBUTTONDOWN ? ui::Input{ui::PadPressed{*button}}
                                                          : ui::Input{ui::PadReleased{*button}};
        }
    } else if (event.type == SDL_CONTROLLERAXISMOTION) {
        if (const std::optional<ui::PadAxis> axis = pad_axis_of(event.caxis.axis)) {
            return ui::PadTilted{*axis,
                                 static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX};
        }
    }
    return std::nullopt;
}

}  // namespace seabattle::sdl
