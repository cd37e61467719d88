#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "rules/random.hpp"
#include "support/robot.hpp"
#include "ui/draw/board_layout.hpp"

namespace seabattle::testing {

/// Seeded random input, leaning towards buttons and boards so that it gets through whole games.
class Monkey {
public:
    explicit Monkey(Seed seed) : random_(seed) {}

    std::vector<ui::Input> gesture(const ui::Stage& stage) {
        // In battle it mostly fires, or it would always leave before the end.
        if (stage.scene().name() == "battle" && chance(90)) {
            return chance(80)
                       ? click(within(random_.pick(std::span{stage.controls()}.first(2)).box))
                       : std::vector<ui::Input>{ui::KeyPressed{
                             ui::letter_key(random_.pick(std::string_view{"111123"}))}};
        }
        if (!stage.controls().empty() && chance(55)) {
            // Whoever runs the monkey decides when the game closes.
            const ui::Control& control = random_.pick(stage.controls());
            return click(within(control.id == "quit" ? stage.controls().front().box : control.box));
        }
        const ui::Point point = within(ui::Page{}.box.inset(-2));
        switch (random_.below(10)) {
            case 0: return click(point);
            case 1: return {ui::PointerPressed{point, ui::MouseButton::right}};
            case 2: return {ui::WheelTurned{point, chance(50) ? 1 : -1}};
            case 3: return drag(point);
            case 4: return {ui::TextEntered{std::string{random_.pick(kTyped)}}};
            case 5:
                return {
                    ui::KeyPressed{ui::letter_key(random_.pick(std::string_view{"rmhcsuf123"}))}};
            case 6: return {ui::KeyPressed{ui::Key::enter}};
            default:
                return {ui::KeyPressed{
                    static_cast<ui::Key>(random_.below(static_cast<int>(ui::Key::paste) + 1))}};
        }
    }

    bool chance(int percent) { return random_.below(100) < percent; }

private:
    static constexpr std::array<std::string_view, 6> kTyped{"a",  "Ї",      " ",
                                                            "{}", "%s/../", "Ярослава"};

    static std::vector<ui::Input> click(ui::Point point) {
        return {ui::PointerMoved{point}, ui::PointerPressed{point}, ui::PointerReleased{point}};
    }

    std::vector<ui::Input> drag(ui::Point from) {
        const ui::Point to = within(ui::Page{}.box);
        return {ui::PointerPressed{from}, ui::PointerMoved{to},
                chance(80) ? ui::Input{ui::PointerReleased{to}} : ui::Input{ui::FocusLost{}}};
    }

    ui::Point within(const ui::Box& box) {
        return {box.x + box.w * static_cast<float>(random_.fraction()),
                box.y + box.h * static_cast<float>(random_.fraction())};
    }

    Random random_;
};

/// Backs out of wherever the game is, as a lost player would. False if that never reaches the menu.
inline bool finds_the_menu(Robot& robot) {
    constexpr int kPatience = 12;
    for (int tries = 0; tries < kPatience && robot.scene() != "menu"; ++tries) {
        // A scene that came by itself ignores the first moment's input.
        robot.stage().advance(ui::Seconds{1});
        if (robot.scene() == "pause") {
            robot.click("leave");
        } else if (robot.shows("Back to the menu?") || robot.shows("Вийти в меню?")) {
            robot.click("yes");
        } else {
            robot.press(ui::Key::escape);
        }
    }
    return robot.scene() == "menu";
}

}  // namespace seabattle::testing
