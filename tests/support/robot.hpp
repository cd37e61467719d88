#pragma once

#include <algorithm>
#include <chrono>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#include "ui/router/stage.hpp"

namespace seabattle::testing {

inline ui::Session new_session(Seed seed = Seed{1},
                               std::optional<std::filesystem::path> data_folder = std::nullopt) {
    return {{.translations = ui::Translations{SEABATTLE_BIN_DIR "/../share/seabattle"},
             // A robot is quick, but means each of its presses.
             .now =
                 [time = std::chrono::steady_clock::time_point{}]() mutable {
                     return time += std::chrono::seconds{1};
                 },
             .trial_games = 0},
            game::SeedSource{seed},
            store::UserData{std::move(data_folder)}};
}

/// Plays the game with no window, through the same inputs that a person gives.
class Robot {
public:
    /// The session must outlive the robot.
    explicit Robot(ui::Session& session) : Robot(session, nullptr) {}
    Robot(ui::Session& session, ui::ScenePtr scene) : stage_(session, std::move(scene)) {}

    [[nodiscard]] ui::Stage& stage() { return stage_; }
    [[nodiscard]] std::string scene() const { return std::string{stage_.scene().name()}; }

    [[nodiscard]] bool has(std::string_view id) const {
        return std::ranges::count(stage_.controls(), id, &ui::Control::id) > 0;
    }
    [[nodiscard]] ui::Control control(std::string_view id) const {
        if (!has(id)) {
            throw std::logic_error("no control " + std::string{id} + " in " + scene());
        }
        return *std::ranges::find(stage_.controls(), id, &ui::Control::id);
    }

    /// The middle of a cell of the board with this id.
    [[nodiscard]] ui::Point cell(std::string_view board, Cell at) const {
        return control(board).cells.value().layout.box(at).centre();
    }

    void click(ui::Point point, ui::MouseButton button = ui::MouseButton::left) {
        stage_.handle(ui::PointerMoved{point});
        stage_.handle(ui::PointerPressed{point, button});
        if (button == ui::MouseButton::left) {
            stage_.handle(ui::PointerReleased{point});
        }
    }
    /// A choice steps forward.
    void click(std::string_view id) {
        const ui::Control target = control(id);
        click((target.step ? target.value_box() : target.box).centre());
    }
    void drag(ui::Point from, ui::Point to) {
        stage_.handle(ui::PointerMoved{from});
        stage_.handle(ui::PointerPressed{from});
        stage_.handle(ui::PointerMoved{to});
        stage_.handle(ui::PointerReleased{to});
    }
    void touch(ui::Pointer::Kind kind, ui::Point point, std::int64_t finger = 0) {
        stage_.handle(ui::Touched{kind, point, finger});
    }
    void tap(ui::Point point) { slide(point, point); }
    void slide(ui::Point from, ui::Point to) {
        touch(ui::Pointer::Kind::pressed, from);
        touch(ui::Pointer::Kind::moved, to);
        touch(ui::Pointer::Kind::released, to);
    }
    void press_long(ui::Point point) {
        touch(ui::Pointer::Kind::pressed, point);
        stage_.advance(ui::Seconds{1});
        touch(ui::Pointer::Kind::released, point);
    }
    void press(ui::PadButton button) {
        stage_.handle(ui::PadPressed{button});
        stage_.handle(ui::PadReleased{button});
    }
    void press(ui::Key key) { stage_.handle(ui::KeyPressed{key}); }
    /// A key, and then the letter that it has in the active layout.
    void press(ui::Key key, std::string letter) {
        press(key);
        type(std::move(letter));
    }
    void type(std::string text) { stage_.handle(ui::TextEntered{std::move(text)}); }

    /// What has been announced since the last call, a sentence a line.
    std::string heard() {
        std::string lines;
        for (const std::string& sentence : stage_.take_requests().announcements) {
            lines += sentence + '\n';
        }
        return lines;
    }

    /// What the control would report, without the router hearing of it.
    template <typename Wanted>
    [[nodiscard]] Wanted outcome_of(std::string_view id) const {
        ui::Effects effects;
        control(id).press(effects);
        return std::get<Wanted>(effects.take_outcomes().at(0));
    }

    /// Lets time pass once the seats have done their thinking, so that it always goes the same way.
    void advance(ui::Seconds elapsed) {
        while (stage_.working()) {
            stage_.work();
            std::this_thread::yield();
        }
        stage_.advance(elapsed);
    }

    /// Lets time pass until the scene waits for input.
    void wait() {
        // Far longer than any work takes, even under the sanitizers on a busy machine.
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes{2};
        while (stage_.moving()) {
            if (std::chrono::steady_clock::now() > deadline) {
                throw std::runtime_error(scene() + " never comes to rest");
            }
            stage_.advance(ui::Seconds{1});
            std::this_thread::yield();
        }
    }

    /// Every item of one kind in the present frame.
    template <typename Item>
    [[nodiscard]] std::vector<Item> drawn() const {
        std::vector<Item> found;
        for (const ui::Item& item : stage_.draw().items) {
            if (const auto* const wanted = std::get_if<Item>(&item)) {
                found.push_back(*wanted);
            }
        }
        return found;
    }
    [[nodiscard]] bool shows(std::string_view words) const {
        return std::ranges::any_of(drawn<ui::Text>(), [&](const ui::Text& text) {
            return text.text.find(words) != std::string::npos;
        });
    }

private:
    ui::Stage stage_;
};

}  // namespace seabattle::testing
