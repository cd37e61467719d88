#include "sdl/events.hpp"

#include "sdl/window.hpp"
#include "support/battles.hpp"
#include "support/catch.hpp"
#include "ui/draw/board_layout.hpp"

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
    CHECK(key_from(U'ї', SDL_SCANCODE_RIGHTBRACKET) == std::nullopt);
}

TEST_CASE("under another Latin layout a shortcut follows its letter") {
    CHECK(key_from(SDLK_r, SDL_SCANCODE_O) == ui::letter_key('r'));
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
