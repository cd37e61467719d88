#include "review/grounds.hpp"

#include <algorithm>
#include <cstdlib>

#include "ai/deductions.hpp"
#include "ai/layouts.hpp"
#include "base/bad_input.hpp"
#include "rules/fleet_search.hpp"

namespace seabattle::review {
namespace {

/// A chance is as good as the highest from this share of it, which is further than noise reaches.
constexpr double kAsLikely = 0.85;

std::optional<Cell> wound_beside(const ai::Deductions& known, Cell cell) {
    const CellSet wounds = CellSet{cell}.with_sides() & known.wounded;
    return wounds.empty() ? std::nullopt : std::optional{wounds.first()};
}

/// Sampling may overlook a rare fleet, so this needs a proof of its own.
bool must_hold_a_deck(const Observation& seen, Cell cell) {
    const auto ruled_out = [&](Outcome water) {
        Observation missed = seen;
        try {
            missed.record({cell, {water}});
        } catch (const BadInput&) {
            return true;
        }
        Random random{Seed{}};
        return search_fleet(missed, {}, random, kQuickSearch).proved_impossible;
    };
    return ruled_out(Outcome::miss) && ruled_out(Outcome::nearby) && ruled_out(Outcome::mine);
}

/// Likewise: from the answers, and not from a sample.
std::vector<Ship> places_through(const Observation& seen, const ai::Deductions& known,
                                 Length length, Cell cell) {
    std::vector<Ship> places;
    for_each_ship_within(known.open | known.wounded, length, known.hull, [&](const Ship& ship) {
        if (ship.covers(cell) && seen.admits(ship)) {
            places.push_back(ship);
        }
    });
    return places;
}

Grounds following_up(const Observation& seen, const ai::Deductions& known, Cell cell) {
    const CellSet clues = known.wounded | known.named | known.open_nears.with_neighbours();
    Grounds grounds{Grounds::Kind::follows_wound, wound_beside(known, cell)};
    for (const Length length : distinct(known.afloat)) {
        for (const Ship& place : places_through(seen, known, length, cell)) {
            const CellSet hits = place.cells() & known.wounded;
            if (!grounds.wounded && !hits.empty()) {
                grounds.wounded = hits.first();
            }
            if (grounds.wounded ? place.covers(*grounds.wounded) : place.cells().meets(clues)) {
                grounds.places.push_back(place);
            }
        }
    }
    return grounds;
}

/// If the cell turns away from a ship that is found, and `better` goes after it.
std::optional<Grounds> straying(const ai::Deductions& known, const Choices& choices, Cell cell,
                                Cell better) {
    if (choices.strays.empty() || known.wounded.with_sides().contains(cell) ||
        known.named.contains(cell)) {
        return std::nullopt;
    }
    if (known.named.contains(better)) {
        return Grounds{Grounds::Kind::left_named, better};
    }
    if (known.wounded.empty() || !choices.leads.contains(better)) {
        return std::nullopt;
    }
    return Grounds{Grounds::Kind::left_wounded,
                   std::ranges::min(known.wounded, {}, [&](Cell wound) {
                       return std::abs(wound.col - better.col) + std::abs(wound.row - better.row);
                   })};
}

bool is_favoured_edge(const Observation& seen, Cell cell) {
    return seen.rules().touch != Touch::free && seen.afloat().size() > 1 &&
           ai::depth_of(cell, seen.rules().size) == 0;
}

/// By the longest ship that fits there.
Grounds room_at(const Observation& seen, const ai::Deductions& known, Cell cell) {
    Grounds grounds{Grounds::Kind::likeliest};
    for (const Length length : distinct(known.afloat)) {
        if (grounds.places.empty()) {
            grounds.ship = length;
            grounds.places = places_through(seen, known, length, cell);
        }
    }
    return grounds;
}

/// What the answer at the cell may clear, if that is worth telling.
std::optional<Grounds> clearing(const Observation& seen, const ai::Deductions& known,
                                const Grounds& room, Cell cell) {
    constexpr int kWorthTelling = 3;
    const Rules& rules = seen.rules();
    Grounds grounds{.kind = Grounds::Kind::informative, .ship = room.ship};
    if (rules.miss == Miss::nearby) {
        grounds.cleared = (CellSet{cell}.with_neighbours() - CellSet{cell}) & known.open;
    } else if (rules.sinking != Sinking::silent) {
        for (const Ship& place : room.places) {
            const CellSet round = (rules.berth(place.cells()) - place.cells()) & known.open;
            if (round.size() > grounds.cleared.size()) {
                grounds.places = {place};
                grounds.cleared = round;
            }
        }
    }
    return grounds.cleared.size() >= kWorthTelling ? std::optional{grounds} : std::nullopt;
}

}  // namespace

Grounds praise(const Observation& seen, const Assessment& assessment, const Choices& choices,
               Cell cell) {
    if (assessment.heat[cell] > 1 - 1e-9 && must_hold_a_deck(seen, cell)) {
        return {Grounds::Kind::certain};
    }
    const ai::Deductions known = ai::deduce(seen);
    if (choices.leads.contains(cell)) {
        if (Grounds grounds = following_up(seen, known, cell); !grounds.places.empty()) {
            return grounds;
        }
    }
    for (const Echo& echo : seen.open_echoes()) {
        const CellSet outside = known.open - echo.cells;
        if (echo.cells.contains(cell) && !outside.empty() &&
            assessment.heat[cell] >= assessment.heat[peak_of(assessment.heat, outside)]) {
            return {.kind = Grounds::Kind::likeliest, .echoed = echo.decks};
        }
    }
    const CellSet search = (known.open - choices.leads) | CellSet{cell};
    const double highest = assessment.heat[peak_of(assessment.heat, search)];
    const auto is_likely = [&](Cell each) { return assessment.heat[each] >= kAsLikely * highest; };
    Grounds room = room_at(seen, known, cell);
    if (room.places.empty() || std::ranges::all_of(search, is_likely)) {
        return {Grounds::Kind::all_alike};
    }
    if (!is_likely(cell) || room.ship == Length{1} || seen.rules().miss == Miss::nearby) {
        return clearing(seen, known, room, cell).value_or(room);
    }
    room.at_edge = is_favoured_edge(seen, cell);
    return room;
}

Grounds blame(const Observation& seen, const Assessment& assessment, const Choices& choices,
              Cell cell, Cell better) {
    if (seen.proven_water().contains(cell)) {
        return {Grounds::Kind::proven_water};
    }
    const ai::Deductions known = ai::deduce(seen);
    if (const std::optional<Grounds> left = straying(known, choices, cell, better)) {
        return *left;
    }
    const auto fits = [&](Length length, Cell at) {
        return !places_through(seen, known, length, at).empty();
    };
    if (std::ranges::none_of(distinct(known.afloat),
                             [&](Length ship) { return fits(ship, cell); })) {
        return {Grounds::Kind::nothing_fits};
    }
    if (const std::optional<Cell> wound = wound_beside(known, better);
        wound && joined_to(*wound, known.wounded).with_sides().contains(cell)) {
        return {Grounds::Kind::wrong_way, wound};
    }
    const Length longest = known.afloat.front();
    if (!fits(longest, cell) && fits(longest, better)) {
        return {.kind = Grounds::Kind::too_cramped, .ship = longest};
    }
    // With as many ways to fit, only the edge can have made the other cell likelier.
    const bool inland = is_favoured_edge(seen, better) && !is_favoured_edge(seen, cell) &&
                        places_through(seen, known, longest, cell).size() >=
                            places_through(seen, known, longest, better).size();
    return {.kind = Grounds::Kind::unlikely,
            .at_edge = inland,
            .bunched = choices.chance[cell] < kAsLikely * assessment.heat[cell] &&
                       assessment.heat[cell] > kAsLikely * choices.chance[better]};
}

}  // namespace seabattle::review
