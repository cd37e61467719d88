#include "sdl/focus_filter.hpp"

#include <string>

#include "support/catch.hpp"

namespace seabattle::testing {
namespace {

/// Each action returns what the game hears of the mouse: "down", "up" and "move", with their x.
struct FilteredMouse {
    Uint32 really_held = 0;
    sdl::FocusFilter filter{[this] { return really_held; }};

    std::string send(const SDL_Event& event) {
        std::string heard;
        for (const SDL_Event& passed : filter.pass(event)) {
            if (passed.type == SDL_MOUSEMOTION) {
                heard += "move" + std::to_string(passed.motion.x);
            } else {
                heard += (passed.type == SDL_MOUSEBUTTONUP ? "up" : "down") +
                         std::to_string(passed.button.x);
            }
        }
        return heard;
    }
    std::string button(Uint32 type, Uint32 ms, int x) {
        return send({.button = {.type = type, .timestamp = ms, .button = SDL_BUTTON_LEFT, .x = x}});
    }
    std::string click(Uint32 ms) {
        const std::string press = button(SDL_MOUSEBUTTONDOWN, ms, 1);
        return press + button(SDL_MOUSEBUTTONUP, ms, 1);
    }
    std::string move(Uint32 ms, int from, int to) {
        return send(
            {.motion = {.type = SDL_MOUSEMOTION, .timestamp = ms, .x = to, .xrel = to - from}});
    }
    void focus(Uint8 change, Uint32 ms) {
        const SDL_Event event{
            .window = {.type = SDL_WINDOWEVENT, .timestamp = ms, .event = change}};
        CHECK(filter.pass(event).size() == 1);
    }
};

}  // namespace

TEST_CASE_METHOD(FilteredMouse, "the click that brings the focus back does nothing else") {
    focus(SDL_WINDOWEVENT_FOCUS_GAINED, 0);
    CHECK(click(5) == "down1up1");
    focus(SDL_WINDOWEVENT_FOCUS_LOST, 500);
    SECTION("the focus comes first") {
        focus(SDL_WINDOWEVENT_FOCUS_GAINED, 1000);
        CHECK(click(1040).empty());
    }
    SECTION("the press comes first") {
        CHECK(click(1000).empty());
        focus(SDL_WINDOWEVENT_FOCUS_GAINED, 1010);
    }
    SECTION("the focus came by the keyboard, well before") {
        focus(SDL_WINDOWEVENT_FOCUS_GAINED, 800);
    }
    CHECK(click(1050) == "down1up1");
}

TEST_CASE_METHOD(FilteredMouse,
                 "after a drag is cut short, the press that SDL leaves out is heard") {
    CHECK(button(SDL_MOUSEBUTTONDOWN, 0, 1) == "down1");
    focus(SDL_WINDOWEVENT_FOCUS_LOST, 100);
    SECTION("in a click") {
        focus(SDL_WINDOWEVENT_FOCUS_GAINED, 1000);
        CHECK(move(1500, 1, 7) == "move7");
        CHECK(button(SDL_MOUSEBUTTONUP, 2000, 7) == "down7up7");
    }
    SECTION("in a drag") {
        focus(SDL_WINDOWEVENT_FOCUS_GAINED, 1000);
        really_held = SDL_BUTTON_LMASK;
        CHECK(move(1500, 4, 5) == "down4move5");
        CHECK(move(1600, 5, 7) == "move7");
        CHECK(button(SDL_MOUSEBUTTONUP, 2000, 7) == "up7");
    }
    SECTION("but a button that was held all along makes no click") {
        really_held = SDL_BUTTON_LMASK;
        focus(SDL_WINDOWEVENT_FOCUS_GAINED, 1000);
        CHECK(move(1500, 1, 7) == "move7");
        CHECK(button(SDL_MOUSEBUTTONUP, 2000, 7).empty());
    }
    CHECK(click(3000) == "down1up1");
}

}  // namespace seabattle::testing
