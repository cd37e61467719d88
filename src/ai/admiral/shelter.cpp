#include "ai/admiral/shelter.hpp"

#include <functional>
#include <numeric>
#include <vector>

#include "ai/admiral/common_traits.hpp"
#include "ai/layouts.hpp"
#include "ai/portable_math.hpp"

namespace seabattle::ai {
namespace {

struct Haven {
    Cell cell;
    Surroundings surroundings{};
    double weight = 0;
};

Surroundings surroundings_of(Cell cell, BoardSize size, const CellSet& room, const CellSet& boats) {
    const auto count = [](const CellSet& cells) { return static_cast<double>(cells.size()); };
    const CellSet near = CellSet{cell}.with_neighbours();
    const CellSet middle = near.with_neighbours();
    const CellSet far = middle.with_neighbours();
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

/// As Shelter describes it.
void add_surprise(const std::vector<Haven>& havens, Cell drawn, Surroundings& surprise) {
    double total = 0;
    for (const Haven& haven : havens) {
        total += haven.weight;
    }
    for (const Haven& haven : havens) {
        const double unexpected = (haven.cell == drawn ? 1 : 0) - haven.weight / total;
        for (std::size_t part = 0; part < surprise.size(); ++part) {
            surprise.at(part) += unexpected * haven.surroundings.at(part);
        }
    }
}

}  // namespace

Shelter shelter_boats(const Rules& rules, const Fleet& fleet, const Instincts& instincts,
                      const Grid<double>& exposure, Random& random) {
    std::vector<Ship> ships = fleet.ships();
    const std::size_t lifted =
        std::erase_if(ships, [](const Ship& ship) { return ship.length().decks() == 1; });
    CellSet room = room_for_boats(rules, fleet);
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
        const Cell cell = random.pick_weighted(havens, std::mem_fn(&Haven::weight)).cell;
        add_surprise(havens, cell, surprise.at(turn));
        ships.push_back(Ship::on({cell}));
        boats.insert(cell);
        room -= rules.berth(CellSet{cell});
    }
    return {Fleet{rules, ships}, surprise};
}

}  // namespace seabattle::ai
