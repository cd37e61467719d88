#include "ai/admiral/shelter.hpp"

#include <numeric>
#include <vector>

#include "ai/admiral/common_traits.hpp"
#include "ai/portable_math.hpp"

namespace seabattle::ai {
namespace {

struct Haven {
    Cell cell;
    Surroundings surroundings{};
    double weight = 0;
};

Surroundings surroundings_of(Cell cell, BoardSize size, const CellSet& room, const CellSet& boats) {
    const auto widened = [](const CellSet& cells) {
        return cells.with_sides() | cells.diagonals();
    };
    const auto count = [](const CellSet& cells) { return static_cast<double>(cells.size()); };
    const CellSet near = widened(CellSet{cell});
    const CellSet middle = widened(near);
    const CellSet far = widened(middle);
    const int depth = depth_of(cell, size);
    // The rarer things count double, so that one step size suits all in training.
    return {count(CellSet{cell}.with_sides() & room),
            count(near & room),
            count((middle - near) & room),
            count((far - middle) & room),
            depth == 0 ? 2.0 : 0.0,
            depth == 1 ? 2.0 : 0.0,
            2 * count(middle & boats),
            2 * count((far - middle) & boats)};
}

/// Adds to `surprise` as Shelter describes.
Cell draw_haven(const std::vector<Haven>& havens, Surroundings& surprise, Random& random) {
    const Haven* chosen = &havens.front();
    double total = 0;
    for (const Haven& haven : havens) {
        total += haven.weight;
        chosen = random.fraction() * total < haven.weight ? &haven : chosen;
    }
    for (const Haven& haven : havens) {
        const double unexpected = (&haven == chosen ? 1 : 0) - haven.weight / total;
        for (std::size_t part = 0; part < surprise.size(); ++part) {
            surprise.at(part) += unexpected * haven.surroundings.at(part);
        }
    }
    return chosen->cell;
}

}  // namespace

Shelter shelter_boats(const Rules& rules, const Fleet& fleet, const Instincts& instincts,
                      const Grid<double>& exposure, Random& random) {
    std::vector<Ship> ships = fleet.ships();
    const std::size_t lifted =
        std::erase_if(ships, [](const Ship& ship) { return ship.length().decks() == 1; });
    CellSet room = rules.board();
    for (const Ship& ship : ships) {
        room -= rules.berth(ship.cells());
    }
    CellSet boats;
    Instincts surprise{};
    for (std::size_t boat = 0; boat < lifted; ++boat) {
        if (room.empty()) {
            return {fleet};
        }
        const std::size_t turn = boat % instincts.size();
        std::vector<Haven> havens;
        for (const Cell cell : room) {
            const Surroundings around = surroundings_of(cell, rules.size, room, boats);
            const double liking =
                std::inner_product(around.begin(), around.end(), instincts.at(turn).begin(), 0.0);
            havens.push_back({cell, around, portable_exp(liking - exposure[cell])});
        }
        const Cell cell = draw_haven(havens, surprise.at(turn), random);
        ships.push_back(Ship::on({cell}));
        boats.insert(cell);
        room -= rules.berth(CellSet{cell});
    }
    return {Fleet{rules, ships}, surprise};
}

}  // namespace seabattle::ai
