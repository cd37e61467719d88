#include "sdl/desktop.hpp"

#include <chrono>
#include <fstream>
#include <memory>

#include "support/battles.hpp"
#include "support/capture.hpp"
#include "support/catch.hpp"
#include "support/offscreen_painter.hpp"
#include "support/program.hpp"
#include "support/robot.hpp"
#include "ui/kit/draw/board_layout.hpp"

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
    ui::lay::Node view() override { return {}; }
    void tick(ui::Effects& /*effects*/) override { ++seen_.ticks; }
    void draw(ui::Frame& /*frame*/, ui::Seconds /*ahead*/) const override { ++seen_.drawings; }
    void follow(const ui::Pointer& pointer, ui::Effects& /*effects*/) override {
        seen_.pointer = pointer.at;
    }

private:
    Sightings& seen_;
};

sdl::Video unseen_video() {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    return {};
}

void push(SDL_Event event) {
    REQUIRE(SDL_PushEvent(&event) == 1);
}

struct RestlessDesktop {
    ui::Session session = new_session();
    Sightings seen;
    sdl::Video video = unseen_video();
    sdl::Window window{video, {800, 600}};
    ui::Stage stage{session, std::make_unique<Restless>(session, seen)};
    sdl::Desktop desktop{window, kAssets, session, stage};
};

struct GameDesktop {
    ui::Session session = new_session();
    sdl::Video video = unseen_video();
    sdl::Window window{video, {800, 600}};
    Robot robot{session};
    sdl::Desktop desktop{window, kAssets, session, robot.stage()};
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

TEST_CASE_METHOD(GameDesktop, "the computer takes its turn while the window is out of sight") {
    for (const char* const id : {"play", "random", "start"}) {
        robot.click(id);
    }
    robot.wait();
    const game::Game before = game_in(session);
    const CellSet water =
        before.rules().board() - before.secret_setup().sides[Side::away].fleet->cells();
    robot.click(enemy_cell(session, *water.begin()));
    SDL_HideWindow(window.handle());
    REQUIRE(eventually([&] {
        desktop.frame();
        return !robot.stage().working();
    }));
    CHECK(game_in(session).log().volleys().size() >= before.log().volleys().size() + 2);
    CHECK(game_in(session).to_move() == Side::home);
}

TEST_CASE_METHOD(GameDesktop, "text input is on only at a field, which shows what is composed") {
    desktop.frame();
    CHECK(SDL_IsTextInputActive() == SDL_FALSE);
    robot.click("player");
    robot.click("players");
    robot.click("new-player");
    desktop.frame();
    REQUIRE(SDL_IsTextInputActive() == SDL_TRUE);

    push({.edit = {.type = SDL_TEXTEDITING, .text = "ni"}});
    desktop.frame();
    CHECK(robot.shows("ni|"));
    CHECK(robot.control("field").value.empty());
#if SDL_VERSION_ATLEAST(2, 0, 22)
    const std::string long_text(40, 'o');
    push({.editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup(long_text.c_str())}});
    desktop.frame();
    CHECK(robot.shows(long_text));
#endif
    push({.text = {.type = SDL_TEXTINPUT, .text = "Ніна"}});
    desktop.frame();
    CHECK(robot.control("field").value == "Ніна");

    robot.press(ui::Key::escape);
    desktop.frame();
    CHECK(SDL_IsTextInputActive() == SDL_FALSE);
}

TEST_CASE_METHOD(GameDesktop, "on the full screen the window remembers the size to return to") {
    desktop.frame();
    CHECK_FALSE(window.changed_state());
    SDL_SetWindowSize(window.handle(), 900, 700);
    desktop.frame();
    CHECK(window.changed_state() == store::WindowState{900, 700});
    push({.key = {.type = SDL_KEYDOWN, .keysym = {.sym = SDLK_F11}}});
    desktop.frame();
    REQUIRE(window.points() != sdl::PixelSize{900, 700});
    CHECK(window.changed_state() == store::WindowState{900, 700, false, true});
}

TEST_CASE("a window that was left on the full screen opens there, and keeps its other size") {
    const sdl::Video video = unseen_video();
    sdl::Window window{video, {900, 700, false, true}};
    CHECK((SDL_GetWindowFlags(window.handle()) & SDL_WINDOW_FULLSCREEN) != 0);
    window.note_state();
    CHECK_FALSE(window.changed_state());
}

TEST_CASE("a window shrinks to the room that its frame leaves, and keeps its title bar in reach") {
    const auto place = [](const SDL_Rect& extent, sdl::PixelSize size) {
        const SDL_Rect at = sdl::centred_in(extent, size);
        return std::vector{at.x, at.y, at.w, at.h};
    };
    CHECK(place({1, 28, 1364, 739}, {1280, 800}) == std::vector{43, 28, 1280, 739});
    CHECK(place({1920, 0, 1920, 1080}, {1280, 800}) == std::vector{2240, 140, 1280, 800});
    CHECK(place({0, 28, 1024, 572}, {3840, 2160}) == std::vector{0, 28, 1024, 572});
}

TEST_CASE("the whole page shows in any window from the smallest up to 800 across") {
    const sdl::Video video = unseen_video();
    const sdl::Window window{video, {1, 1}};
    REQUIRE(window.points() == sdl::PixelSize{360, 600});
    for (int width = 360; width <= 800; width += 11) {
        for (int height = 600; height <= 900; height += 20) {
            CAPTURE(width, height);
            const sdl::Viewport viewport{{width, height}};
            const SDL_Rect page = viewport.edges(viewport.page().box);
            REQUIRE((page.x >= 0 && page.x + page.w <= width));
            REQUIRE((page.y >= 0 && page.y + page.h <= height));
        }
    }
}

TEST_CASE("Wayland is told not to scale the window, whatever was set before") {
    constexpr const char* kHint = "SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY";
    SDL_setenv(kHint, "1", 1);
    const sdl::Video video = unseen_video();
    CHECK(SDL_GetHintBoolean(kHint, SDL_TRUE) == SDL_FALSE);
}

TEST_CASE("a graphics card is a device that can render") {
    const auto [node, renders] =
        GENERATE(Catch::Generators::table<std::string, bool>({{"null", false},
                                                              {"dri/card0", false},
                                                              {"dri/renderD129", true},
                                                              {"nvidiactl", true},
                                                              {"dxg", true}}));
    const Scratch devices;
    std::filesystem::create_directories((devices / node).parent_path());
    std::ofstream{devices / node}.close();
    CAPTURE(node);
    CHECK(sdl::has_graphics_card(devices.path()) == renders);
}

TEST_CASE_METHOD(GameDesktop, "closing is clean at any moment of a shot and of the reply") {
    const int ticks = GENERATE(0, 10, 30, 52, 75);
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

TEST_CASE_METHOD(GameDesktop, "the sound device is open only while something can be heard") {
    const auto is_open_at = [&](int sound, int music) {
        session.settings.sound = {sound};
        session.settings.music = {music};
        desktop.frame();
        return Mix_QuerySpec(nullptr, nullptr, nullptr) != 0;
    };
    CHECK_FALSE(is_open_at(0, 0));
    CHECK(is_open_at(0, 1));
    CHECK_FALSE(is_open_at(0, 0));
    CHECK(is_open_at(1, 0));
    CHECK(Mix_Playing(-1) == 1);
}

TEST_CASE_METHOD(GameDesktop, "a muted window that is left alone sleeps for a minute at a time") {
    using namespace std::chrono_literals;
    const auto later = sdl::FrameLoop::Clock::now() + 1h;
    desktop.frame();
    CHECK(desktop.longest_sleep(later) == 500ms);
    session.settings.sound = session.settings.music = {0};
    desktop.frame();
    CHECK(desktop.longest_sleep(later) == 60s);
    CHECK(desktop.longest_sleep(later - 1h) == 500ms);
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
