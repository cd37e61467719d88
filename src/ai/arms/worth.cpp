#include "ai/arms/worth.hpp"

#include <algorithm>

#include "ai/portable_math.hpp"

namespace seabattle::ai {

StrikeWorth::StrikeWorth(const Observation& seen, const Census& census) : seen_(seen) {
    const CellSet open = seen.unmarked();
    const CellSet found = seen.hits() | seen.named();
    Grid<double> unfound;
    for (const auto& [ship, chance] : census.placements) {
        const CellSet cells = ship.cells();
        const int decks = ship.length().decks();
        for (const Cell cell : cells& open) {
            deck_[cell] += chance;
            shortest_[cell] += ship.length() == seen.afloat().back() ? chance / decks : 0;
            ships_[cell] += chance / decks;
            unfound[cell] += cells.meets(found) ? 0 : chance;
        }
    }
    for (const Echo& echo : seen.open_echoes()) {
        echoing_ |= echo.cells;
    }
    double likeliest = 1e-9;
    for (const Cell cell : open - echoing_) {
        likeliest = std::max(likeliest, unfound[cell]);
        most_shortest_ = std::max(most_shortest_, shortest_[cell]);
    }
    for (const Cell cell : open) {
        deck_[cell] = std::min(deck_[cell], 1.0);
        // A cell that is somewhat less likely than the best would mostly be fired at later.
        const double shortfall = std::max(1 - deck_[cell] / likeliest, 0.0);
        use_[cell] = 1 - shortfall * shortfall;
    }
}

double StrikeWorth::of(const Strike& strike) const {
    const std::vector<Cell> cells = seen_.targets_of(strike);
    switch (strike.weapon) {
        case Weapon::radar: return of_radar(cells);
        case Weapon::torpedo: return of_torpedo(cells);
        case Weapon::bomber:
        case Weapon::broadside: break;
    }
    return of_bombs(cells);
}

// A count keeps its use to the end, when only the shortest ships are left. With j of those in the
// square, its search ends at the last of them, which spares 1 / (j + 1) of its water.
double StrikeWorth::of_radar(const std::vector<Cell>& cells) const {
    double water = 0;
    double ships = 1e-9;
    for (const Cell cell : cells) {
        water += echoing_.contains(cell) ? 0 : (1 - deck_[cell]) * shortest_[cell] / most_shortest_;
        ships += shortest_[cell];
    }
    const Length shortest = seen_.afloat().back();
    // A square that must hold them all tells nothing.
    const double news =
        1 - ships / static_cast<double>(std::ranges::count(seen_.afloat(), shortest));
    return water / shortest.decks() * (1 - portable_exp(-ships)) / ships * news - 1;
}

double StrikeWorth::of_torpedo(const std::vector<Cell>& cells) const {
    constexpr double kAsGoodAsFound = 0.9;
    double worth = 0;
    double running = 1;
    for (const Cell cell : cells) {
        // The water just passed leaves fewer ways for a long ship to lie here.
        const bool narrowed = running < 1 && deck_[cell] <= kAsGoodAsFound;
        const double deck = narrowed ? (deck_[cell] + ships_[cell]) / 2 : deck_[cell];
        running *= 1 - deck;
        worth += running * use_[cell];
    }
    return worth - (seen_.rules().turn == Turn::again ? running : 1);
}

double StrikeWorth::of_bombs(const std::vector<Cell>& cells) const {
    double worth = 0;
    double all_miss = 1;
    for (const Cell cell : cells) {
        worth += (1 - deck_[cell]) * use_[cell];
        all_miss *= 1 - deck_[cell];
    }
    return worth - (seen_.rules().turn == Turn::again ? all_miss : 1);
}

}  // namespace seabattle::ai
