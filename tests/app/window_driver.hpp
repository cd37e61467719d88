#pragma once

#include <cmath>
#include <filesystem>
#include <optional>
#include <string>
#include <thread>

#include "rules/notation.hpp"
#include "support/battles.hpp"
#include "support/catch.hpp"
#include "support/robot.hpp"
#include "support/screen.hpp"
#include "ui/kit/draw/board_layout.hpp"

namespace seabattle::testing {

/// Plays the real program in a real window, with the X server's own mouse and keyboard.
///
/// A twin of the game runs here, with the same seed and the same input. It tells where the buttons
/// are and what the screen should come to show, so nothing depends on a position or on a delay.
class WindowDriver {
public:
    static constexpr const char* kSeed = "7";

    /// `command` runs the game; the flags that make it repeatable are added. If it names a `data`
    /// folder, the twin starts from a copy. The screen must outlive the driver.
    WindowDriver(const Screen& screen, Words command, const std::string& language = "en",
                 const std::filesystem::path& data = {})
        : screen_(screen),
          session_(new_session(parse_seed(kSeed), copy_for_twin(data))),
          game_(screen.command(with_flags(std::move(command)))) {
        session_.settings.language = language;
        session_.next_game.level = ai::Level::captain;
        twin_.emplace(session_);
    }

    [[nodiscard]] Program& game() { return game_; }
    [[nodiscard]] Robot& twin() { return *twin_; }
    [[nodiscard]] const ui::Settings& settings() const { return session_.settings; }
    [[nodiscard]] game::Record twins_record() {
        return session_.user_data.saves().load().value().record;
    }
    [[nodiscard]] static ui::BoardLayout enemy() { return board_of(Side::away); }

    /// Waits until this part of the screen shows, pixel for pixel, what the twin shows at rest.
    void expect(const ui::Box& box) {
        twin_->wait();
        offscreen_.paint(twin_->stage().draw());
        const SDL_Rect area = offscreen_.viewport().edges(box);
        const Pixels wanted = offscreen_.pixels(area);
        const bool came =
            eventually([&] { return screen_.pixels(area) == wanted || !game_.running(); });
        INFO("in the scene " << twin_->scene() << "; the game said: " << game_.errors());
        REQUIRE(game_.running());
        REQUIRE(came);
    }
    void expect_control(std::string_view id) {
        INFO("waiting for the control " << id);
        twin_->wait();
        expect(twin_->control(id).box);
    }
    void expect_boards() {
        const ui::Box& home = board_of(Side::home).bounds();
        expect(home.left_part(board_of(Side::away).bounds().right() - home.x));
    }

    /// Or the game would take them for a double one.
    static void pause_as_between_two_presses() {
        std::this_thread::sleep_for(std::chrono::milliseconds{600});
    }

    void click(ui::Point point) {
        const ui::Point apart = point - std::exchange(last_click_, point);
        if (std::exchange(last_scene_, twin_->scene()) != twin_->scene() &&
            std::hypot(apart.x, apart.y) < 1) {
            pause_as_between_two_presses();
        }
        const SDL_Point at = offscreen_.viewport().to_pixels(point);
        screen_.tool({"xdotool", "mousemove", std::to_string(at.x), std::to_string(at.y),
                      "mousedown", "1", "mouseup", "1"});
        twin_->click(offscreen_.viewport().to_page(at, Screen::kSize));
    }
    /// A choice steps forward.
    void click(std::string_view id) {
        expect_control(id);
        const ui::Control control = twin_->control(id);
        click((control.step ? control.value_box() : control.box).centre());
    }
    void slide(std::string_view id, float share) {
        expect_control(id);
        const ui::Box track = twin_->control(id).track();
        click({track.x + share * track.w, track.centre().y});
    }

    /// With the settings open.
    void choose_pace(ui::Pace pace) {
        while (settings().pace != pace) {
            click("pace");
        }
    }
    /// From the menu to the player's first turn.
    void begin_battle() {
        for (const char* const id : {"play", "random", "start"}) {
            click(id);
        }
        expect_boards();
    }
    /// Clicks cells in reading order until one takes a shot, and does not wait for its outcome.
    void fire() {
        while (!twin_->stage().scene().moving()) {
            REQUIRE_FALSE(untried_.empty());
            const Cell cell = *untried_.begin();
            untried_.erase(cell);
            click(enemy().box(cell).centre());
        }
    }

private:
    [[nodiscard]] std::filesystem::path copy_for_twin(const std::filesystem::path& data) const {
        if (std::filesystem::exists(data)) {
            std::filesystem::copy(data, twins_data_.path(),
                                  std::filesystem::copy_options::recursive);
        }
        return twins_data_.path();
    }
    static Words with_flags(Words command) {
        command.insert(command.end(), {"--seed", kSeed, "--level", "captain"});
        return command;
    }

    const Screen& screen_;
    Scratch twins_data_;
    ui::Session session_;
    Program game_;
    std::optional<Robot> twin_;
    OffscreenPainter offscreen_{Screen::kSize};
    CellSet untried_ = Rules{}.board();
    ui::Point last_click_;
    std::string last_scene_;
};

}  // namespace seabattle::testing
