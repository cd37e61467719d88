#include "rules/answer.hpp"

namespace seabattle {

Answer Answer::sinking(const Rules& rules, const Ship& wreck) {
    switch (rules.sinking) {
        case Sinking::cells: return sunk(wreck);
        case Sinking::length: return sunk(wreck.length());
        case Sinking::silent: break;
    }
    return hit();
}

Answer answer_shot(const Rules& rules, const Fleet& fleet, const CellSet& earlier_hits, Cell cell) {
    const std::optional<Ship> ship = fleet.ship_at(cell);
    if (fleet.mines().contains(cell)) {
        return {Outcome::mine};
    }
    if (!ship) {
        const bool close =
            rules.miss == Miss::nearby && CellSet{cell}.with_neighbours().meets(fleet.cells());
        return {close ? Outcome::nearby : Outcome::miss};
    }
    const bool last_deck = (earlier_hits | CellSet{cell}).includes(ship->cells());
    return last_deck ? Answer::sinking(rules, *ship) : Answer::hit();
}

}  // namespace seabattle
