#include "rules/placement.hpp"

#include <algorithm>
#include <utility>

#include "base/bad_input.hpp"
#include "rules/fleet_search.hpp"
#include "rules/symmetry.hpp"

namespace seabattle {
namespace {

// A blind classic fleet is legal about once in 4,000 draws.
constexpr int kBlindDraws = 100'000;
constexpr int kSequentialDraws = 200;
constexpr int kStirsPerShip = 30;

struct Spot {
    Ship ship;
    CellSet cells;
    CellSet berth;
};

/// The ships still to be placed, and every spot that each could take on its own.
class PartialFleet {
public:
    PartialFleet(const Rules& rules, std::span<const Ship> placed)
        : ships_(placed.begin(), placed.end()), fixed_(placed.size()), missing_(rules.fleet) {
        CellSet vacant = rules.sea();
        for (const Ship& ship : placed) {
            remove_one(missing_, ship.length());
            vacant -= rules.berth(ship.cells());
        }
        for (const Length length : distinct(missing_)) {
            for_each_ship_within(vacant, length, rules.hull, [&](const Ship& ship) {
                spots(length).push_back({ship, ship.cells(), rules.berth(ship.cells())});
            });
        }
    }

    [[nodiscard]] const std::vector<Ship>& ships() const { return ships_; }

    bool every_ship_has_a_spot() {
        return std::ranges::none_of(missing_, [&](Length length) { return spots(length).empty(); });
    }

    /// Draws each ship up to `tries` times. With one try, a success is uniform over all fleets.
    bool draw(int tries, Random& random) {
        ships_.resize(fixed_);
        CellSet taken;
        for (const Length length : missing_) {
            const Spot* spot = &random.pick(spots(length));
            for (int tried = 1; tried < tries && spot->cells.meets(taken); ++tried) {
                spot = &random.pick(spots(length));
            }
            if (spot->cells.meets(taken)) {
                return false;
            }
            taken |= spot->berth;
            ships_.push_back(spot->ship);
        }
        return true;
    }

private:
    std::vector<Spot>& spots(Length length) {
        return spots_.at(static_cast<std::size_t>(length.decks()));
    }

    std::vector<Ship> ships_;
    std::size_t fixed_;
    std::vector<Length> missing_;
    std::array<std::vector<Spot>, Length::kMaxDecks + 1> spots_;
};

/// Moves ships one at a time to any spot that is free, which wears off the bias of the search that
/// found the fleet. The `fixed` ones stay.
Fleet stirred(const Rules& rules, std::vector<Ship> ships, std::span<const Ship> fixed,
              Random& random) {
    std::vector<Ship> options;
    for (int round = 0; round < kStirsPerShip; ++round) {
        for (Ship& ship : ships) {
            if (std::ranges::find(fixed, ship) != fixed.end()) {
                continue;
            }
            CellSet others;
            for (const Ship& other : ships) {
                others |= &other == &ship ? CellSet{} : other.cells();
            }
            options.clear();
            for_each_ship_within(rules.sea() - rules.berth(others), ship.length(), rules.hull,
                                 [&](const Ship& option) { options.push_back(option); });
            ship = random.pick(options);
        }
    }
    return {rules, ships};
}

/// With a fixed seed, so that rules once accepted can always be placed. A stricter contact rule
/// leaves fewer dead ends, so its search may succeed where this one gives up, and its fleet is
/// legal here too.
SearchResult reference_search(const Rules& rules) {
    Random random{Seed{}};
    SearchResult result = search_fleet(Observation{rules}, {}, random, kThoroughSearch);
    if (result.fleet || result.proved_impossible || rules.touch == Touch::none) {
        return result;
    }
    Rules stricter = rules;
    stricter.touch = rules.touch == Touch::free ? Touch::corners : Touch::none;
    return {reference_search(stricter).fleet};
}

Rules mines_as_boats(Rules rules) {
    rules.fleet.insert(rules.fleet.end(), static_cast<std::size_t>(std::exchange(rules.mines, 0)),
                       Length{1});
    return rules;
}

/// Of a fleet placed under mines_as_boats(), the one-deckers on `mines` become mines, and as many
/// more as it takes. Those on `boats` stay.
Fleet boats_to_mines(const Rules& rules, const Fleet& fleet, CellSet mines, const CellSet& boats,
                     Random& random) {
    CellSet all;
    for (const Ship& ship : fleet.ships()) {
        all |= ship.length() == Length{1} ? ship.cells() : CellSet{};
    }
    while (mines.size() < rules.mines) {
        mines.insert(random.pick(all - boats - mines));
    }
    std::vector<Ship> ships = fleet.ships();
    std::erase_if(ships, [&](const Ship& ship) { return mines.contains(ship.first()); });
    return {rules, std::move(ships), mines};
}

}  // namespace

Fit fit_of(const Rules& rules) {
    if (rules.own) {
        const Fit theirs = fit_of(rules.theirs());
        return theirs == Fit::fits ? fit_of(rules.ours()) : theirs;
    }
    if (coverable(rules.sea(), rules.fleet.front(), rules.hull).empty()) {
        return Fit::ship_too_long;
    }
    const SearchResult result = reference_search(mines_as_boats(rules));
    if (result.fleet) {
        return Fit::fits;
    }
    return result.proved_impossible ? Fit::no_room : Fit::too_crowded;
}

std::optional<Fleet> complete_fleet(const Rules& rules, std::span<const Ship> placed,
                                    Random& random, const CellSet& mines) {
    if (rules.mines > 0) {
        std::vector<Ship> fixed(placed.begin(), placed.end());
        CellSet decks;
        for (const Ship& ship : placed) {
            decks |= ship.cells();
        }
        for (const Cell mine : mines) {
            fixed.push_back(Ship::on({mine}));
        }
        const std::optional<Fleet> fleet = complete_fleet(mines_as_boats(rules), fixed, random);
        return fleet ? std::optional{boats_to_mines(rules, *fleet, mines, decks, random)}
                     : std::nullopt;
    }
    PartialFleet partial{rules, placed};
    if (!partial.every_ship_has_a_spot()) {
        return std::nullopt;
    }
    for (int attempt = 0; attempt < kBlindDraws; ++attempt) {
        if (partial.draw(1, random)) {
            return Fleet{rules, partial.ships()};
        }
    }
    for (int attempt = 0; attempt < kSequentialDraws; ++attempt) {
        if (partial.draw(rules.size.area(), random)) {
            return stirred(rules, partial.ships(), placed, random);
        }
    }
    SearchResult result = search_fleet(Observation{rules}, placed, random, kQuickSearch);
    if (!result.fleet && placed.empty()) {
        result = reference_search(rules);
    }
    if (!result.fleet) {
        return std::nullopt;
    }
    const Symmetry symmetry = placed.empty() ? random.pick(symmetries(rules)) : Symmetry{};
    return stirred(rules, transformed(rules, *result.fleet, symmetry).ships(), placed, random);
}

Fleet with_mines(const Rules& rules, Random& random, const Placer& place) {
    return rules.mines == 0 ? place(rules)
                            : boats_to_mines(rules, place(mines_as_boats(rules)), {}, {}, random);
}

Fleet random_fleet(const Rules& rules, Random& random) {
    if (const std::optional<Fleet> fleet = complete_fleet(rules, {}, random)) {
        return *fleet;
    }
    throw BadInput("the fleet does not fit on the board");
}

}  // namespace seabattle
