#include <SDL_mixer.h>

#include "app/window_driver.hpp"
#include "support/battles.hpp"
#include "support/capture.hpp"

namespace seabattle::testing {
namespace {

/// The sea plays under the effects, and this is as loud as it gets.
int loudest_wave() {
    const sdl::Shutdown<SDL_Quit> library;
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    REQUIRE(Mix_OpenAudio(MIX_DEFAULT_FREQUENCY, AUDIO_S16SYS, 2, 1024) == 0);
    const sdl::Shutdown<Mix_Quit> decoders;
    const sdl::Shutdown<Mix_CloseAudio> device;
    const sdl::Owned<Mix_Chunk, Mix_FreeChunk> sea{
        sdl::checked(Mix_LoadWAV(SEABATTLE_SOURCE_DIR "/assets/sounds/sea.ogg"), "read the sea")};
    return peak_of(
        {reinterpret_cast<const std::int16_t*>(sea->abuf), sea->alen / sizeof(std::int16_t)});
}

/// With the music off, the mix falls to the sea's level and rises above it at a shot.
void hear_a_shot(WindowDriver& driver, const Capture& mix, int sea) {
    constexpr std::size_t kLull = Capture::kSecond / 2;
    REQUIRE(
        eventually([&] { return mix.end() > kLull && mix.peak_since(mix.end() - kLull) <= sea; }));
    const std::size_t before = mix.end();
    driver.fire();
    driver.expect_boards();
    REQUIRE(eventually([&] { return mix.peak_since(before) > sea; }));
}

}  // namespace

TEST_CASE("a whole game is played with the mouse in a real window, with sound that never clips") {
    const int sea = loudest_wave();
    const Capture mix;
    const Screen screen;
    WindowDriver driver{screen, {"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + mix.file(), kGame}};
    driver.click("settings");
    driver.slide("sound", 1);
    driver.slide("music", 0);
    driver.choose_pace(ui::Pace::instant);
    driver.click("back");
    driver.begin_battle();
    for (int shot = 0; shot < 2; ++shot) {
        hear_a_shot(driver, mix, sea);
    }

    driver.click("pause");
    driver.click("settings");
    driver.slide("music", 1);
    driver.click("back");
    driver.click("resume");
    REQUIRE(driver.settings().music == ui::Volume{});
    REQUIRE(driver.settings().sound == ui::Volume{});
    while (driver.twin().scene() == "battle") {
        driver.fire();
        driver.expect_boards();
    }
    REQUIRE(driver.twin().scene() == "game over");
    driver.expect_control("again");

    const std::size_t fanfare_over = mix.end() + Capture::kSecond;
    REQUIRE(eventually([&] { return mix.end() > fanfare_over; }));
    driver.click("back");
    driver.click("settings");
    driver.click("quit");
    CHECK(driver.game().finish() == 0);
    CHECK(mix.peak_since(0) < Capture::kClipped);
}

TEST_CASE("with no sound device the game plays on in silence") {
    const Screen screen;
    const std::string audio = GENERATE("none-such", "alsa");
    WindowDriver driver{screen, {"SDL_AUDIODRIVER=" + audio, "AUDIODEV=none-such", kGame}};
    driver.begin_battle();
    driver.fire();
    driver.expect_boards();
    INFO(driver.game().errors());
    CHECK(driver.game().errors().empty());
}

TEST_CASE("a shortcut works under a real Ukrainian keyboard layout") {
    const Screen screen;
    screen.tool({"setxkbmap", "ua"});
    WindowDriver driver{screen, {kGame}};
    driver.begin_battle();
    const auto press = [&](const char* x_key, ui::Key key) {
        const ui::Frame before = driver.twin().stage().draw();
        screen.tool({"xdotool", "key", x_key});
        driver.twin().press(key);
        REQUIRE_FALSE(driver.twin().stage().draw() == before);
        driver.expect_boards();
    };
    press("Right", ui::Key::right);
    press("KP_Down", ui::Key::down);
    // The key that bears M pencils a note on the cell under the aim.
    press("Cyrillic_softsign", ui::letter_key('m'));
}

TEST_CASE("a window that is resized and put back is painted whole") {
    const Screen screen;
    WindowDriver driver{screen, {kGame}};
    driver.expect_control("play");
    screen.tool({"xdotool", "search", "--name", "Sea Battle", "windowsize", "900", "700",
                 "windowsize", "1280", "800"});
    driver.click("play");
    driver.expect(ui::Page{}.box);
}

TEST_CASE("a drag that another window cuts short does not cost the next click") {
    const Screen screen;
    WindowDriver driver{screen, {kGame}};
    driver.click("play");
    driver.expect_control("random");
    const std::string window{
        trimmed(run_tool(screen.command({"xdotool", "search", "--name", "Sea Battle"})))};
    screen.tool({"xdotool", "mousemove", "5", "5", "mousedown", "1"});
    driver.twin().stage().handle(ui::PointerMoved{{-1, -1}});
    {
        const SDL_Rect middle{0, Screen::kSize.height / 2, Screen::kSize.width, 1};
        const Pixels before = screen.pixels(middle);
        // With no window manager, a new window takes the focus.
        const Program other{screen.command({kGame})};
        REQUIRE(eventually([&] { return screen.pixels(middle) != before; }));
        screen.tool({"xdotool", "sleep", "1", "mouseup", "1"});
    }
    driver.expect_control("random");
    screen.tool({"xdotool", "windowfocus", "--sync", window, "key", "Tab"});
    driver.twin().press(ui::Key::tab);
    driver.expect(ui::Page{}.box);
    // Longer than a click may be taken for the one that brought the focus.
    screen.tool({"xdotool", "sleep", "0.3"});
    driver.click("random");
    driver.expect(ui::Page{}.box);
}

TEST_CASE("a request to end in the middle of a shot closes the game cleanly") {
    const Screen screen;
    WindowDriver driver{screen, {kGame}};
    driver.begin_battle();
    const SDL_Rect home = sdl::Viewport{Screen::kSize}.edges(board_of(Side::home).bounds());
    const Pixels calm = screen.pixels(home);
    driver.fire();
    // The shell sets out from the player's own board. A stalled machine may miss it, but not the
    // marks of the computer's reply.
    REQUIRE(eventually([&] { return screen.pixels(home) != calm; }));
    driver.game().send(SIGTERM);
    CHECK(driver.game().finish() == 0);
    INFO(driver.game().errors());
    CHECK(driver.game().errors().empty());
}

}  // namespace seabattle::testing
