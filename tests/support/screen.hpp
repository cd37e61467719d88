#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <string>

#include "base/text.hpp"
#include "sdl/window.hpp"
#include "support/offscreen_painter.hpp"
#include "support/program.hpp"

namespace seabattle::testing {

inline constexpr const char* kGame = SEABATTLE_BIN_DIR "/seabattle";

/// An X server of our own, just large enough for the game's window, whose pixels can be read.
class Screen {
public:
    static constexpr sdl::PixelSize kSize = sdl::Window::kUsual;

    Screen()
        : server_({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-fbdir",
                   folder_.path().string(), "-screen", "0",
                   fmt::format("{}x{}x24", kSize.width, kSize.height)}) {
        if (!eventually(
                [this] { return server_.output().ends_with('\n') || !server_.running(); }) ||
            !server_.running()) {
            throw std::runtime_error("cannot start Xvfb: " + server_.errors());
        }
        display_ = fmt::format(":{}", trimmed(server_.output()));
        tool({"xdotool", "mousemove", "0", "0"});
    }

    /// NAME=VALUE words for a program that is to draw here, and not be heard.
    [[nodiscard]] Words environment() const {
        // With no address, D-Bus would try to start a bus for this screen, and leak when it fails.
        return {"DBUS_SESSION_BUS_ADDRESS=disabled:", "DISPLAY=" + display_,
                "SDL_AUDIODRIVER=dummy"};
    }
    [[nodiscard]] Words command(const Words& words) const {
        Words all = environment();
        all.insert(all.end(), words.begin(), words.end());
        return all;
    }
    void tool(const Words& words) const { run_tool(command(words)); }

    [[nodiscard]] Pixels pixels(const SDL_Rect& area) const {
        // The file is a header and then the rows, which the server draws straight into.
        constexpr std::streamoff kRowBytes = kSize.width * sizeof(Pixels::value_type);
        Pixels rows(std::size_t{kSize.width} * static_cast<std::size_t>(area.h));
        std::ifstream file{folder_ / "Xvfb_screen0", std::ios::binary};
        file.seekg((area.y - kSize.height) * kRowBytes, std::ios::end);
        if (!file.read(reinterpret_cast<char*>(rows.data()), area.h * kRowBytes)) {
            throw std::runtime_error("cannot read the screen");
        }
        return crop(rows, kSize.width, {area.x, 0, area.w, area.h});
    }

    /// The size of a window that lies over the middle of the screen, where all else is black.
    [[nodiscard]] sdl::PixelSize painted() const {
        const auto lit = [this](const SDL_Rect& line) {
            return static_cast<int>(std::ranges::count_if(
                pixels(line), [](std::uint32_t pixel) { return pixel != 0; }));
        };
        return {lit({0, kSize.height / 2, kSize.width, 1}),
                lit({kSize.width / 2, 0, 1, kSize.height})};
    }

private:
    Scratch folder_;
    Program server_;
    std::string display_;
};

}  // namespace seabattle::testing
