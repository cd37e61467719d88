#include "rules/fleet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/bad_input.hpp"
#include "rules/notation.hpp"

namespace seabattle {

std::string describe(const Clash& clash, const Ship& ship, BoardSize size) {
    switch (clash.kind) {
        case Clash::Kind::overlap:
            return fmt::format("{} overlaps {}", to_string(ship), to_string(clash.other));
        case Clash::Kind::contact:
            return fmt::format("{} touches {}", to_string(ship), to_string(clash.other));
        case Clash::Kind::on_land: return fmt::format("{} is on land", to_string(ship));
        case Clash::Kind::bent:
            return fmt::format("{} is bent, which needs ships=bent", to_string(ship));
        case Clash::Kind::off_board: break;
    }
    return fmt::format("{} is off the {} board", to_string(ship), to_string(size));
}

std::optional<Clash> find_clash(const Rules& rules, const Ship& ship,
                                std::span<const Ship> others) {
    if (!ship.lies_on(rules.size)) {
        return Clash{};
    }
    const CellSet cells = ship.cells();
    if (cells.meets(rules.land)) {
        return Clash{Clash::Kind::on_land};
    }
    if (ship.is_bent() && rules.hull == Hull::straight) {
        return Clash{Clash::Kind::bent};
    }
    const CellSet berth = rules.berth(cells);
    std::optional<Clash> clash;
    for (const Ship& other : others) {
        const CellSet other_cells = other.cells();
        if (other_cells.meets(cells)) {
            return Clash{Clash::Kind::overlap, other};
        }
        if (!clash && other_cells.meets(berth)) {
            clash = Clash{Clash::Kind::contact, other};
        }
    }
    return clash;
}

Fleet::Fleet(const Rules& rules, std::vector<Ship> ships, const CellSet& mines)
    : ships_(std::move(ships)), mines_(mines) {
    std::ranges::sort(ships_, {}, [](const Ship& ship) {
        return std::tuple{-ship.length().decks(), ship.first().row, ship.first().col, ship.form()};
    });
    std::vector<Length> given;
    for (const Ship& ship : ships_) {
        if (const auto clash = find_clash(rules, ship, {ships_.data(), given.size()})) {
            throw BadInput(describe(*clash, ship, rules.size));
        }
        given.push_back(ship.length());
        cells_ |= ship.cells();
    }
    if (given != rules.fleet) {
        throw BadInput(fmt::format("the fleet has {}, but the rules ask for {}",
                                   given.empty() ? "no ships" : "ships of " + to_string(given),
                                   to_string(rules.fleet)));
    }
    if (mines.size() != rules.mines) {
        throw BadInput(fmt::format(
            "the fleet has {} mines, but the rules ask for {}; a mine is written as *B4",
            mines.size(), rules.mines));
    }
    std::vector<Ship> laid = mines.empty() ? std::vector<Ship>{} : ships_;
    for (const Cell cell : mines) {
        const Ship mine{cell, Length{1}, Heading::across};
        if (const auto clash = find_clash(rules, mine, laid)) {
            throw BadInput("the mine at " + describe(*clash, mine, rules.size));
        }
        laid.push_back(mine);
    }
}

std::optional<Ship> Fleet::ship_at(Cell cell) const {
    for (const Ship& ship : ships_) {
        if (ship.covers(cell)) {
            return ship;
        }
    }
    return std::nullopt;
}

int Fleet::afloat(const CellSet& hits) const {
    return static_cast<int>(std::ranges::count_if(
        ships_, [&](const Ship& ship) { return !hits.includes(ship.cells()); }));
}

}  // namespace seabattle
