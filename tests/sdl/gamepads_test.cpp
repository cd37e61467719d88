#include "sdl/desktop.hpp"
#include "support/battles.hpp"
#include "support/catch.hpp"
#include "support/offscreen_painter.hpp"

namespace seabattle::testing {

TEST_CASE("a gamepad that is plugged in during a game works it, until it is pulled out") {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    const sdl::Video video;
    // A window that nobody sees never has the focus.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    sdl::Window window{video, {800, 600}};
    ui::Session session = new_session();
    Robot robot{session, battle(session, "classic", kSomeFleet, kSomeFleet)};
    sdl::Desktop desktop{window, kAssets, session, robot.stage()};
    desktop.frame();

    const int device = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    REQUIRE(device >= 0);
    desktop.frame();
    SDL_Joystick* const pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    REQUIRE(pad != nullptr);
    desktop.frame();
    // Each is let go before the next frame's time passes, however slow the machine.
    const auto press = [&](SDL_GameControllerButton button) {
        for (const int state : {SDL_PRESSED, SDL_RELEASED}) {
            SDL_JoystickSetVirtualButton(pad, button, static_cast<Uint8>(state));
            SDL_JoystickUpdate();
        }
        desktop.frame();
    };
    const auto tilt = [&](SDL_GameControllerAxis axis, std::initializer_list<int> values) {
        for (const int value : values) {
            SDL_JoystickSetVirtualAxis(pad, axis, static_cast<Sint16>(value));
            SDL_JoystickUpdate();
        }
        desktop.frame();
    };
    for (const auto button : {SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                              SDL_CONTROLLER_BUTTON_X}) {
        press(button);
    }
    CHECK(session.user_data.saves().load().value().notes.home == cells("C5"));
    tilt(SDL_CONTROLLER_AXIS_LEFTY, {SDL_JOYSTICK_AXIS_MAX, 0});
    press(SDL_CONTROLLER_BUTTON_A);
    CHECK(game_in(session).seen_by(Side::home).hits() == cells("C6"));
    robot.wait();
    press(SDL_CONTROLLER_BUTTON_START);
    CHECK(robot.scene() == "pause");
    press(SDL_CONTROLLER_BUTTON_B);
    press(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    CHECK(robot.stage().panel().focus()->id == "hint");

    tilt(SDL_CONTROLLER_AXIS_LEFTX, {SDL_JOYSTICK_AXIS_MIN});
    CHECK(robot.stage().moving());
    REQUIRE(SDL_JoystickDetachVirtual(device) == 0);
    desktop.frame();
    CHECK_FALSE(robot.stage().moving());
}

}  // namespace seabattle::testing
