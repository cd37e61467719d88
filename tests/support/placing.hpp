#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "support/positions.hpp"
#include "support/robot.hpp"

namespace seabattle::testing {

/// What a ship is drawn with.
enum class Pen : std::uint8_t { mouse, finger, keys, gamepad };

/// The placement scene of a game against Cadet.
struct Placing {
    explicit Placing(std::string_view rules_text) : rules(parse_rules(rules_text)) {
        robot.stage().report(game::Scenario::against(rules, ai::Level::cadet));
    }

    [[nodiscard]] ui::Point on_board(std::string_view cell) const {
        return robot.cell("board", at(cell));
    }
    /// The stern of the first ship of this length in the dock.
    [[nodiscard]] ui::Point in_dock(int decks) const {
        for (const ui::Sprite& sprite : robot.drawn<ui::Sprite>()) {
            if (sprite.name == "ship-" + std::to_string(decks) &&
                sprite.colour == ui::Colour::ink &&
                !robot.control("board").box.contains(sprite.box.centre())) {
                return sprite.box.left_part(sprite.box.h).centre();
            }
        }
        throw std::logic_error("no such ship in the dock");
    }
    /// Puts the pen down on the first of these cells, and leads it straight to each of the others.
    void trace(Pen pen, std::string_view corners) {
        bool down = false;
        for (const std::string_view corner : split(corners)) {
            const bool first = !std::exchange(down, true);
            const ui::Point point = on_board(corner);
            if (pen == Pen::mouse) {
                robot.stage().handle(first ? ui::Input{ui::PointerPressed{point}}
                                           : ui::Input{ui::PointerMoved{point}});
            } else if (pen == Pen::finger) {
                robot.touch(first ? ui::Pointer::Kind::pressed : ui::Pointer::Kind::moved, point);
            } else {
                walk(pen, at(corner));
                if (first) {
                    press(pen, ui::letter_key('x'), ui::PadButton::right_trigger);
                }
            }
        }
    }
    /// Likewise, and ends the stroke.
    void draw(Pen pen, std::string_view corners) {
        trace(pen, corners);
        const ui::Point end = on_board(split(corners).back());
        if (pen == Pen::mouse) {
            robot.stage().handle(ui::PointerReleased{end});
        } else if (pen == Pen::finger) {
            robot.touch(ui::Pointer::Kind::released, end);
        } else {
            press(pen, ui::Key::space, ui::PadButton::a);
        }
    }
    void press(Pen pen, ui::Key key, ui::PadButton button) {
        if (pen == Pen::gamepad) {
            robot.press(button);
        } else {
            robot.press(key);
        }
    }
    void walk(Pen pen, Cell to) {
        for (int steps = 0; steps < 2 * BoardSize::kMaxSide; ++steps) {
            const Cell from = robot.control("board").cells.value().cursor.value_or(Cell{-1, -1});
            if (from.col < to.col) {
                press(pen, ui::Key::right, ui::PadButton::right);
            } else if (from.col > to.col) {
                press(pen, ui::Key::left, ui::PadButton::left);
            } else if (from.row < to.row) {
                press(pen, ui::Key::down, ui::PadButton::down);
            } else if (from.row > to.row) {
                press(pen, ui::Key::up, ui::PadButton::up);
            }
        }
    }
    /// The cells of the board that are tinted in this colour.
    [[nodiscard]] CellSet tinted(ui::Colour colour) const {
        const ui::BoardLayout layout = robot.control("board").cells.value().layout;
        CellSet found;
        for (const ui::Fill& fill : robot.drawn<ui::Fill>()) {
            const std::optional<Cell> cell = layout.cell_at(fill.box.centre());
            if (cell && fill.colour == colour && fill.box == layout.box(*cell)) {
                found.insert(*cell);
            }
        }
        return found;
    }
    /// The fleet that Start would hand over, or has.
    std::string start() {
        if (robot.scene() == "battle") {
            return to_string(*session.user_data.saves().load()->record.setup.sides.home.fleet);
        }
        return robot.control("start").enabled
                   ? to_string(robot.outcome_of<ui::FleetPlaced>("start").fleet)
                   : "not ready";
    }

    Rules rules;
    ui::Session session = new_session();
    Robot robot{session};
};

}  // namespace seabattle::testing
