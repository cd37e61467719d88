#include <algorithm>
#include <filesystem>

#include "app/window_driver.hpp"

namespace seabattle::testing {
namespace {

void check_refuses(const Words& command, int status, const std::string& cause) {
    Program game{command};
    CHECK(game.finish() == status);
    const std::string line = game.errors();
    CHECK_THAT(line, mentions(cause));
    CHECK(line.starts_with("seabattle: "));
    CHECK(std::ranges::count(line, '\n') == 1);
    CHECK(game.output().empty());
}

void install_into(const std::filesystem::path& prefix) {
    const std::string build = SEABATTLE_BIN_DIR "/..";
    run_tool({SEABATTLE_CMAKE, "--install", build, "--prefix", prefix.string()});
}

}  // namespace

TEST_CASE("the version is the project's, and needs no display") {
    CHECK(run_tool({kGame, "--version"}) == "seabattle " SEABATTLE_VERSION "\n");
}

TEST_CASE("a wrong flag gives one line that names it") {
    check_refuses({kGame, "--colour"}, 2, "--colour");
    check_refuses({kGame, "stray"}, 2, "stray");
    check_refuses({kGame, "--level"}, 2, "--level");
    check_refuses({kGame, "--level", "pirate"}, 2, "captain");
    check_refuses({kGame, "--lang", "xx"}, 2, "en or uk");
    check_refuses({kGame, "--seed", "-1"}, 2, "--seed");
    check_refuses({kGame, "--seed", "18446744073709551616"}, 2, "--seed");
    check_refuses({kGame, "--rules", "size=99x99"}, 2, "--rules");
    check_refuses({kGame, "--level", "two\nlines"}, 2, "--level");
    check_refuses({kGame, "two\nlines"}, 2, "lines");
    for (const char* const size : {"900", "900x", "x700", "900x700x2", "100x700", "900x16385"}) {
        check_refuses({kGame, "--size", size}, 2, "--size: a size is WIDTHxHEIGHT");
    }
}

TEST_CASE("an escape code in an argument never reaches the terminal") {
    check_refuses({kGame, "\x1b[2J"}, 2, "?[2J");
    check_refuses({kGame, "--\x1b[2J"}, 2, "?[2J");
    for (const char* const flag : {"--level", "--rules", "--lang", "--seed", "--size"}) {
        check_refuses({kGame, flag, "\x1b[2J"}, 2, "?[2");
    }
}

TEST_CASE("with no graphics card OpenGL is not even loaded, unless the player asks for it") {
    const auto loads_opengl = [](Words command) {
        const Screen screen;
        // The loader reports each library that it looks for, even one that is not installed.
        command.insert(command.end(), {"LD_DEBUG=files", kGame});
        const Program game{screen.command(command)};
        REQUIRE(eventually([&] { return screen.pixels({640, 799, 1, 1}).front() != 0; }));
        return game.errors().find("file=libGL.so") != std::string::npos;
    };
    CHECK(loads_opengl({}) == sdl::has_graphics_card());
    CHECK(loads_opengl({"SDL_RENDER_DRIVER=opengl"}));
}

TEST_CASE("the window opens as it was left if that fits, and --size holds for one run") {
    const Screen screen;
    const Scratch data;
    const auto run = [&](const Words& flags, sdl::PixelSize wanted, const auto& meanwhile) {
        Words command{kGame, "--data-dir", data.path().string()};
        command.insert(command.end(), flags.begin(), flags.end());
        Program game{screen.command(command)};
        REQUIRE(eventually([&] { return screen.painted() == wanted; }));
        meanwhile();
        game.send(SIGTERM);
        CHECK(game.finish() == 0);
        REQUIRE(eventually([&] { return screen.painted() == sdl::PixelSize{}; }));
    };
    run({}, Screen::kSize, [&] {
        screen.tool({"xdotool", "search", "--name", "Sea Battle", "windowsize", "900", "700"});
        REQUIRE(eventually([&] { return screen.painted() == sdl::PixelSize{900, 700}; }));
        // The server cuts the picture by itself, so this waits for the game to draw anew.
        screen.tool({"xdotool", "search", "--name", "Sea Battle", "windowsize", "1000", "700"});
        REQUIRE(eventually([&] { return screen.painted() == sdl::PixelSize{1000, 700}; }));
    });
    run({"--size", "840x620"}, {840, 620}, [] {});
    run({"--size", "4000x640"}, {Screen::kSize.width, 640}, [] {});
    run({}, {1000, 700}, [] {});
}

TEST_CASE("no display gives one line that says so") {
    const Scratch runtime;
    check_refuses({kGame}, 1, "no display");
    check_refuses({"XDG_RUNTIME_DIR=" + runtime.path().string(), kGame}, 1, "no display");
}

TEST_CASE("a missing asset gives one line that names it") {
    const Scratch prefix;
    install_into(prefix.path());
    for (const char* const name :
         {"sprites/title.svg", "sounds/victory-2.ogg", "fonts/Caveat-Bold.ttf", "languages.json"}) {
        const std::filesystem::path file = prefix / "share/seabattle" / name;
        std::filesystem::rename(file, prefix / "aside");
        check_refuses({(prefix / "bin/seabattle").string()}, 1, file.string());
        std::filesystem::rename(prefix / "aside", file);
    }
}

TEST_CASE("an installed game runs after it is moved, from another folder and through a link") {
    const Scratch folder;
    install_into(folder / "first");
    std::filesystem::rename(folder / "first", folder / "Морський бій");
    std::filesystem::create_symlink(folder / "Морський бій/bin/seabattle", folder / "link");
    const Screen screen;
    WindowDriver driver{screen, {(folder / "link").string(), "--lang", "uk"}, "uk"};
    driver.click("play");
    driver.expect_control("random");
}

TEST_CASE("the game speaks the system's language unless it is told otherwise") {
    const auto [command, language] = GENERATE(Catch::Generators::table<Words, std::string>({
        {{"LANG=uk_UA.UTF-8", kGame}, "uk"},
        {{"LANG=de_DE.UTF-8", kGame}, "en"},
        {{"LANG=en_GB.UTF-8", "LANGUAGE=de:uk", kGame}, "uk"},
        {{"LANG=uk_UA.UTF-8", "LC_ALL=en_GB.UTF-8", kGame}, "en"},
        {{"LANG=uk_UA.UTF-8", kGame, "--lang", "en"}, "en"},
    }));
    CAPTURE(command);
    const Screen screen;
    WindowDriver{screen, command, language}.expect_control("play");
}

}  // namespace seabattle::testing
