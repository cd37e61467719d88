#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#include "ui/flow.hpp"
#include "ui/stage.hpp"

namespace seabattle::testing {

inline ui::Session new_session(Seed seed = Seed{1},
                               std::optional<std::filesystem::path> data_folder = std::nullopt) {
    return {ui::Translations{SEABATTLE_SOURCE_DIR "/assets/lang"}, play::Dealer{seed},
            store::UserData{std::move(data_folder)}};
}

/// Plays the game with no window, through the same inputs that a person gives.
class Robot {
public:
    /// The session must outlive the robot.
    explicit Robot(ui::Session& session) : Robot(session, ui::main_menu(session)) {}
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
    void press(ui::Key key) { stage_.handle(ui::KeyPressed{key}); }
    void type(std::string text) { stage_.handle(ui::TextEntered{std::move(text)}); }

    /// Lets time pass until the scene waits for input.
    void wait() {
        while (stage_.scene().moving()) {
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
