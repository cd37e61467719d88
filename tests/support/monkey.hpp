#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "support/robot.hpp"
#include "ui/kit/draw/board_layout.hpp"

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
                             ui::letter_key(random_.pick(std::string_view{"1111234r"}))}};
        }
        if (!stage.controls().empty() && chance(55)) {
            // Whoever runs the monkey decides when the game closes.
            const ui::Control& control = random_.pick(stage.controls());
            return click(within(control.id == "quit" ? stage.controls().front().box : control.box));
        }
        const ui::Point point = within(ui::Page{}.box.inset(-2));
        switch (random_.below(15)) {
            case 0: return click(point);
            case 1: return {ui::PointerPressed{point, ui::MouseButton::right}};
            case 2: return {ui::WheelTurned{point, chance(50) ? 1 : -1}};
            case 3: return drag(point);
            case 4: return {ui::TextEntered{std::string{random_.pick(kTyped)}}};
            case 5:
                return {ui::KeyPressed{
                    ui::letter_key(random_.pick(std::string_view{"rmhcsuftwv123"}))}};
            case 6: return {ui::KeyPressed{ui::Key::enter}};
            case 7:
            case 8: return stroke(point);
            case 9:
            case 10: return pad();
            case 11:
                return {ui::PadTilted{static_cast<ui::PadAxis>(random_.below(4)),
                                      static_cast<float>(2 * random_.fraction() - 1)},
                        ui::PadTilted{static_cast<ui::PadAxis>(random_.below(4)), 0}};
            default:
                return {ui::KeyPressed{
                    static_cast<ui::Key>(random_.below(static_cast<int>(ui::Key::paste) + 1))}};
        }
    }

    bool chance(int percent) { return random_.below(100) < percent; }

private:
    using Kind = ui::Pointer::Kind;

    static constexpr std::array<std::string_view, 6> kTyped{"a",  "Ї",      " ",
                                                            "{}", "%s/../", "Ярослава"};

    std::vector<ui::Input> click(ui::Point point) {
        if (chance(25)) {
            return {ui::Touched{Kind::pressed, point}, ui::Touched{Kind::released, point}};
        }
        return {ui::PointerMoved{point}, ui::PointerPressed{point}, ui::PointerReleased{point}};
    }

    std::vector<ui::Input> drag(ui::Point from) {
        const ui::Point to = within(ui::Page{}.box);
        return {ui::PointerPressed{from}, ui::PointerMoved{to},
                chance(80) ? ui::Input{ui::PointerReleased{to}} : ui::Input{ui::FocusLost{}}};
    }

    /// The finger may stay down, and become a long press or meet a second one.
    std::vector<ui::Input> stroke(ui::Point from) {
        const ui::Point to = chance(70) ? within(ui::Page{}.box) : from;
        const std::int64_t finger = chance(90) ? 0 : 1;
        std::vector<ui::Input> inputs{ui::Touched{Kind::pressed, from, finger},
                                      ui::Touched{Kind::moved, to, finger}};
        if (finger != 0 || chance(70)) {
            inputs.emplace_back(
                ui::Touched{chance(80) ? Kind::released : Kind::cancelled, to, finger});
        }
        return inputs;
    }

    std::vector<ui::Input> pad() {
        const auto button =
            static_cast<ui::PadButton>(random_.below(static_cast<int>(ui::PadButton::down) + 1));
        return {ui::PadPressed{button}, ui::PadReleased{button}};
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
    // It lets go of whatever is still held.
    robot.stage().handle(ui::FocusLost{});
    for (int tries = 0; tries < kPatience && robot.scene() != "menu"; ++tries) {
        // A scene that came by itself ignores the first moment's input.
        robot.stage().advance(ui::Seconds{1});
        if (robot.scene() == "pause") {
            robot.click("leave");
        } else if (robot.shows("Back to the menu?") || robot.shows("Вийти в меню?")) {
            robot.click("yes");
        } else if (tries > 0 && robot.scene() == "list") {
            // Going back from a friend's game asks whether to keep it.
            robot.click("entry-0");
        } else {
            robot.press(ui::Key::escape);
        }
    }
    return robot.scene() == "menu";
}

}  // namespace seabattle::testing
