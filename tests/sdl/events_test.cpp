#include "sdl/events.hpp"

#include "sdl/window.hpp"
#include "support/battles.hpp"
#include "support/catch.hpp"
#include "ui/kit/draw/board_layout.hpp"

namespace seabattle::testing {
namespace {

std::optional<ui::Key> key_from(SDL_Keycode symbol, SDL_Scancode place, Uint16 held = KMOD_NONE,
                                bool repeated = false) {
    SDL_Event event{};
    event.key = {.type = SDL_KEYDOWN,
                 .repeat = static_cast<Uint8>(repeated),
                 .keysym = {.scancode = place, .sym = symbol, .mod = held}};
    const auto input =
        sdl::input_of(event, sdl::Viewport{sdl::Window::kUsual}, sdl::Window::kUsual);
    return input ? std::optional{std::get<ui::KeyPressed>(*input).key} : std::nullopt;
}

}  // namespace

TEST_CASE("a click lands on the cell drawn under it, in any window and at any density") {
    const sdl::PixelSize points =
        GENERATE(sdl::PixelSize{800, 600}, sdl::PixelSize{1366, 768}, sdl::PixelSize{900, 1500});
    const int percent = GENERATE(100, 125, 150, 200, 300);
    const BoardSize size = GENERATE(Rules{}.size, kLargestBoard);
    CAPTURE(points.width, points.height, percent);
    const sdl::Viewport viewport{{points.width * percent / 100, points.height * percent / 100}};
    const ui::BoardLayout board = board_of(Side::away, size);

    const auto cell_under = [&](int x, int y) {
        SDL_Event event{};
        event.button = {.type = SDL_MOUSEBUTTONDOWN,
                        .button = SDL_BUTTON_LEFT,
                        .x = x * 100 / percent,
                        .y = y * 100 / percent};
        return board.cell_at(
            std::get<ui::PointerPressed>(sdl::input_of(event, viewport, points).value()).at);
    };
    // One point in from each corner, since a point may straddle the line between two cells.
    const int margin = (percent + 99) / 100;
    for (const Cell cell : Rules{.size = size}.board()) {
        const SDL_Rect drawn = viewport.edges(board.box(cell));
        REQUIRE(cell_under(drawn.x + margin, drawn.y + margin) == cell);
        REQUIRE(cell_under(drawn.x + drawn.w - 1 - margin, drawn.y + drawn.h - 1 - margin) == cell);
    }
}

TEST_CASE("under a Ukrainian layout a shortcut is the key that bears the Latin letter") {
    CHECK(key_from(U'к', SDL_SCANCODE_R) == ui::letter_key('r'));
    CHECK(key_from(U'ь', SDL_SCANCODE_M) == ui::letter_key('m'));
    CHECK(key_from(U'м', SDL_SCANCODE_V, KMOD_LCTRL) == ui::Key::paste);
    CHECK_FALSE(key_from(U'ї', SDL_SCANCODE_RIGHTBRACKET));
}

TEST_CASE("a finger lands where it is drawn, and the mouse that SDL makes of it is dropped") {
    const sdl::Viewport viewport{{1170, 2532}, 3};
    const auto input = [&](SDL_Event event) { return sdl::input_of(event, viewport, {390, 844}); };
    SDL_TouchFingerEvent finger{
        .type = SDL_FINGERUP, .touchId = 1, .fingerId = 7, .x = 0.25F, .y = 0.75F};
    const auto touched = std::get<ui::Touched>(input({.tfinger = finger}).value());
    CHECK((touched.kind == ui::Pointer::Kind::released && touched.finger == 7));
    CHECK(std::abs(viewport.to_pixels(touched.at).x - 292) <= 1);
    CHECK(std::abs(viewport.to_pixels(touched.at).y - 1899) <= 1);
    finger.touchId = SDL_MOUSE_TOUCHID;
    CHECK_FALSE(input({.tfinger = finger}));
    CHECK_FALSE(input({.motion = {.type = SDL_MOUSEMOTION, .which = SDL_TOUCH_MOUSEID}}));
    for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
        CHECK(input({.button = {.type = type, .button = SDL_BUTTON_LEFT}}));
        CHECK_FALSE(input(
            {.button = {.type = type, .which = SDL_TOUCH_MOUSEID, .button = SDL_BUTTON_LEFT}}));
    }
}

TEST_CASE("under another Latin layout a shortcut follows its letter") {
    CHECK(key_from(SDLK_r, SDL_SCANCODE_O) == ui::letter_key('r'));
}

TEST_CASE("the keypad is the digits under Num Lock, and the arrows without it") {
    const auto keypad = [](SDL_Scancode place, Uint16 held) {
        return key_from(SDL_SCANCODE_TO_KEYCODE(place), place, held);
    };
    for (int digit = 1; digit <= 10; ++digit) {
        CHECK(keypad(static_cast<SDL_Scancode>(SDL_SCANCODE_KP_1 + digit - 1), KMOD_NUM) ==
              ui::letter_key(static_cast<char>('0' + digit % 10)));
    }
    for (const auto& [place, key] : {std::pair{SDL_SCANCODE_KP_2, ui::Key::down},
                                     {SDL_SCANCODE_KP_4, ui::Key::left},
                                     {SDL_SCANCODE_KP_6, ui::Key::right},
                                     {SDL_SCANCODE_KP_8, ui::Key::up},
                                     {SDL_SCANCODE_KP_7, ui::Key::home},
                                     {SDL_SCANCODE_KP_1, ui::Key::end},
                                     {SDL_SCANCODE_KP_PERIOD, ui::Key::erase_forward},
                                     {SDL_SCANCODE_KP_ENTER, ui::Key::enter}}) {
        CHECK(keypad(place, KMOD_NONE) == key);
        CHECK(keypad(place, KMOD_NUM | KMOD_LSHIFT) == key);
    }
    CHECK(keypad(SDL_SCANCODE_KP_PERIOD, KMOD_NUM) == std::nullopt);
}

TEST_CASE("an input method is told where the field is in points, at any density") {
    const SDL_Rect area = sdl::Viewport{{2560, 1600}}.to_points({1, 2, 10, 1.5F}, {1280, 800});
    CHECK(std::vector{area.x, area.y, area.w, area.h} == std::vector{120, 80, 400, 60});
}

TEST_CASE("a held arrow repeats, and a held Enter does not") {
    CHECK(key_from(SDLK_LEFT, SDL_SCANCODE_LEFT, KMOD_NONE, true) == ui::Key::left);
    CHECK(key_from(SDLK_RETURN, SDL_SCANCODE_RETURN) == ui::Key::enter);
    CHECK(key_from(SDLK_RETURN, SDL_SCANCODE_RETURN, KMOD_NONE, true) == std::nullopt);
}

TEST_CASE("the desktop's own shortcuts are not the game's") {
    CHECK(key_from(SDLK_TAB, SDL_SCANCODE_TAB, KMOD_LALT) == std::nullopt);
    CHECK(key_from(SDLK_r, SDL_SCANCODE_R, KMOD_LGUI) == std::nullopt);
}

}  // namespace seabattle::testing
