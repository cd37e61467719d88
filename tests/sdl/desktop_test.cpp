#include "sdl/desktop.hpp"

#include <chrono>
#include <memory>

#include "support/battles.hpp"
#include "support/capture.hpp"
#include "support/catch.hpp"
#include "support/offscreen_painter.hpp"
#include "support/program.hpp"
#include "support/robot.hpp"
#include "ui/draw/board_layout.hpp"

namespace seabattle::testing {
namespace {

struct Sightings {
    int ticks = 0;
    int drawings = 0;
    std::optional<ui::Point> pointer;
};

/// A scene that never comes to rest.
class Restless final : public ui::Scene {
public:
    Restless(ui::Session& session, Sightings& seen) : Scene(session), seen_(seen) {}

    [[nodiscard]] std::string_view name() const override { return "restless"; }
    [[nodiscard]] bool moving() const override { return true; }
    ui::Controls controls() override { return {}; }
    void tick(ui::Effects& /*effects*/) override { ++seen_.ticks; }
    void draw(ui::Frame& /*frame*/, ui::Seconds /*ahead*/) const override { ++seen_.drawings; }
    void follow(const ui::Pointer& pointer, ui::Effects& /*effects*/) override {
        seen_.pointer = pointer.at;
    }

private:
    Sightings& seen_;
};

sdl::Window unseen_window() {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    return sdl::Window{sdl::Window::kSmallest};
}

void push(SDL_Event event) {
    REQUIRE(SDL_PushEvent(&event) == 1);
}

struct RestlessDesktop {
    ui::Session session = new_session();
    Sightings seen;
    sdl::Window window = unseen_window();
    ui::Stage stage{session, std::make_unique<Restless>(session, seen)};
    sdl::Desktop desktop{window, kAssets, session, stage};
};

}  // namespace

TEST_CASE_METHOD(RestlessDesktop, "after a resize the mouse still points at what is under it") {
    desktop.frame();
    // 50 pixels a unit, and 300 spare on either side of the page.
    SDL_SetWindowSize(window.handle(), 2000, 1000);
    desktop.frame();
    push({.motion = {.type = SDL_MOUSEMOTION, .x = 300 + 3 * 50, .y = 17 * 50}});
    desktop.frame();
    REQUIRE(seen.pointer);
    CHECK(seen.pointer->x == Approx(3).margin(0.02));
    CHECK(seen.pointer->y == Approx(17).margin(0.02));
}

TEST_CASE_METHOD(RestlessDesktop, "a window out of sight neither ticks nor draws, and sleeps") {
    using namespace std::chrono_literals;
    desktop.frame();
    SDL_HideWindow(window.handle());
    seen = {};
    desktop.frame();
    const auto start = std::chrono::steady_clock::now();
    desktop.wait();
    CHECK(std::chrono::steady_clock::now() - start > 200ms);
    desktop.frame();
    CHECK(seen.ticks == 0);
    CHECK(seen.drawings == 0);

    SDL_ShowWindow(window.handle());
    CHECK(eventually([&] {
        desktop.frame();
        return seen.ticks > 0 && seen.drawings > 0;
    }));
}

TEST_CASE("closing the window is clean at any moment of a shot and of the reply") {
    const int ticks = GENERATE(0, 10, 30, 52, 75);
    ui::Session session = new_session();
    sdl::Window window = unseen_window();
    Robot robot{session};
    sdl::Desktop desktop{window, kAssets, session, robot.stage()};
    for (const char* const id : {"play", "random", "start"}) {
        robot.click(id);
    }
    int passed = 0;
    for (const Cell cell : Rules{}.board()) {
        if (!robot.stage().moving()) {
            robot.click(board_of(Side::away).box(cell).centre());
        }
        for (; passed < ticks && robot.stage().moving(); ++passed) {
            robot.stage().advance(ui::kTick);
        }
    }
    REQUIRE(robot.stage().moving());
    push({.type = SDL_QUIT});
    desktop.frame();
    CHECK(desktop.closed());
}

TEST_CASE("a storm of effects at full volume is heard, and does not clip") {
    using enum ui::Sound;
    const Capture mix;
    const sdl::Shutdown<SDL_Quit> library;
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", mix.file().c_str(), 1);
    sdl::Speaker speaker{std::filesystem::path{kAssets} / "sounds"};
    speaker.set_volumes({}, {});
    const auto play_for_a_moment = [&](const std::vector<ui::Sound>& sounds) {
        speaker.play(sounds);
        const std::size_t later = mix.end() + Capture::kSecond / 15;
        REQUIRE(eventually([&] { return mix.end() > later; }));
    };
    // A player who skips salvo after salvo, up to the end of the game.
    for (int salvo = 0; salvo < 8; ++salvo) {
        play_for_a_moment({shot, splash, splash, hit, hit, hit, sinking});
    }
    for (int moment = 0; moment < 8; ++moment) {
        play_for_a_moment(moment == 0 ? std::vector{victory} : std::vector{click});
    }
    CHECK(mix.peak_since(0) > Capture::kClipped / 4);
    CHECK(mix.peak_since(0) < Capture::kClipped);
}

}  // namespace seabattle::testing
