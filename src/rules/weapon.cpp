#include "rules/weapon.hpp"

namespace seabattle {

Strike strike_over(Cell cell, Weapon weapon, Bearing bearing, BoardSize size) {
    while (weapon == Weapon::torpedo && size.contains(cell + -step_of(bearing))) {
        cell = cell + -step_of(bearing);
    }
    return {weapon, cell, has_bearing(weapon) ? bearing : Bearing::right};
}

std::vector<Cell> pattern_of(const Strike& strike, const Rules& rules) {
    const CellSet sea = rules.sea();
    const Step course = step_of(strike.bearing);
    std::vector<Cell> cells;
    if (strike.weapon == Weapon::torpedo) {
        for (Cell cell = strike.cell; sea.contains(cell); cell = cell + course) {
            cells.push_back(cell);
        }
    } else if (strike.weapon == Weapon::bomber) {
        cells = {strike.cell + -course, strike.cell, strike.cell + course};
        std::erase_if(cells, [&](Cell cell) { return !sea.contains(cell); });
    } else {
        const CellSet middle{strike.cell};
        const bool square = strike.weapon == Weapon::radar;
        for (const Cell cell : (square ? middle.with_neighbours() : middle.with_sides()) & sea) {
            cells.push_back(cell);
        }
    }
    return cells;
}

std::vector<Strike> strikes_with(Weapon weapon, const Rules& rules) {
    // A bomber drops the same bombs whichever end it begins at.
    constexpr ByWeapon<int> kCourses{{1, 4, 2, 1}};
    std::vector<Strike> strikes;
    for (int course = 0; course < kCourses[weapon]; ++course) {
        for (const Cell cell : rules.board()) {
            const Strike strike =
                strike_over(cell, weapon, static_cast<Bearing>(course), rules.size);
            if (strike.cell == cell) {
                strikes.push_back(strike);
            }
        }
    }
    return strikes;
}

}  // namespace seabattle
