#pragma once

#include "rules/notation.hpp"
#include "support/robot.hpp"
#include "ui/academy/lessons.hpp"

namespace seabattle::testing {

/// Tries cell after cell, round and round, as a child might, until there is a way on.
inline void pick_until_next(Robot& robot) {
    robot.wait();
    const CellSet board = CellSet::whole(robot.control("board").cells.value().layout.size);
    for (int round = 0; round < 10; ++round) {
        for (const Cell cell : board) {
            if (robot.has("next")) {
                robot.wait();
                return;
            }
            robot.stage().activate("board", cell);
        }
    }
    throw std::runtime_error("no cell leads on");
}

/// Likewise with a weapon, turning it at each cell.
inline void strike_until_next(Robot& robot, Weapon weapon) {
    robot.click(kWeaponWords.name(weapon));
    for (const Cell cell : CellSet::whole(robot.control("board").cells.value().layout.size)) {
        for (int press = 0; press < 4; ++press) {
            robot.stage().activate("board", cell);
            if (robot.has("next")) {
                robot.wait();
                return;
            }
            robot.press(ui::letter_key('r'));
        }
    }
    throw std::runtime_error("no strike leads on");
}

inline void solve(Robot& robot, const career::Exercise& exercise) {
    if (exercise.task == career::Exercise::Task::strike) {
        strike_until_next(robot, exercise.weapon);
        return;
    }
    if (exercise.task != career::Exercise::Task::hide) {
        pick_until_next(robot);
        return;
    }
    // One press takes the next ship, and the one after puts it down.
    for (const std::string_view bow : split("A1 F1 A3 E3 H3 A5")) {
        const Cell cell = parse_cell(bow, Rules{}.size);
        robot.stage().activate("board", cell);
        robot.stage().activate("board", cell);
    }
}

}  // namespace seabattle::testing
