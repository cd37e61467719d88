#include "ui/board/board_control.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "ui/board/coordinates.hpp"
#include "ui/board/ship_row.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {
namespace {

std::string answer_at(const Strings& strings, const Observation& seen, Cell cell) {
    const Shot& shot = *std::ranges::find(seen.shots(), cell, &Shot::cell);
    const Outcome outcome = shot.answer.outcome;
    if (outcome == Outcome::mine) {
        return strings.tr("Mine, gone off");
    }
    if (outcome == Outcome::miss && seen.rules().miss == Miss::nearby && !shot.by_weapon) {
        return strings.tr("Miss, no deck near");
    }
    return name_of(strings, Answer{outcome});
}

std::string contents_of(const Strings& strings, const game::BoardView& view, Cell cell) {
    const Observation& seen = view.answers;
    const bool deck = view.fleet && view.fleet->cells().contains(cell);
    const Ship ship = deck ? view.fleet->ship_at(cell).value() : Ship{};
    if (seen.wreck_cells().contains(cell) || (deck && seen.hits().includes(ship.cells()))) {
        return strings.tr("Sunk");
    }
    if (seen.rules().land.contains(cell)) {
        return strings.tr_as("a cell", "land");
    }
    if ((seen.hits() | seen.misses()).contains(cell)) {
        return answer_at(strings, seen, cell);
    }
    if (seen.named().contains(cell)) {
        return deck ? strings.tr("{}, named deck", name_of(strings, ship.length()))
                    : strings.tr_as("a cell", "named deck");
    }
    if (deck) {
        return name_of(strings, ship.length());
    }
    if (view.fleet && view.fleet->mines().contains(cell)) {
        return strings.tr_as("a cell", "mine");
    }
    return view.fleet || seen.proven_water().contains(cell) ? strings.tr("water")
                                                            : strings.tr("unknown");
}

std::string echoes_at(const Strings& strings, const Observation& seen, Cell cell) {
    std::string words;
    for (const Echo& echo : seen.open_echoes()) {
        if (echo.cells.contains(cell)) {
            words += ", " + strings.tr_n("in a radar’s square with {} deck to find",
                                         "in a radar’s square with {} decks to find", echo.decks);
        }
    }
    return words;
}

}  // namespace

Control board_control(std::string id, std::string name, const Ambient& ambient,
                      const game::BoardView& view, std::optional<Cell> cursor) {
    const BoardSize size = view.answers.rules().size;
    const auto describe = [&ambient, &view, size](Cell cell) {
        return Coordinates{ambient, size}.name(cell) + ", " +
               contents_of(ambient.strings(), view, cell) +
               echoes_at(ambient.strings(), view.answers, cell);
    };
    const auto ships = [&ambient, &view] {
        const Strings& strings = ambient.strings();
        const Rules& rules = view.answers.rules();
        return view.fleet || rules.sinking != Sinking::silent
                   ? strings.tr("Afloat: {}.", ships_in_words(strings, ships_afloat(view)))
                   : strings.tr("Decks hit: {} of {}", view.answers.hits().size(), rules.decks());
    };
    return {.id = std::move(id),

            .kind = Control::Kind::board,
            .name = std::move(name),
            .cells = BoardCells{{size}, cursor, describe, ships}};
}

std::string ships_in_words(const Strings& strings, const std::vector<Length>& ships) {
    std::map<Length, int, std::greater<>> counts;
    for (const Length length : ships) {
        ++counts[length];
    }
    std::string words;
    for (const auto& [length, count] : counts) {
        words +=
            fmt::format("{}{} ×{}", words.empty() ? "" : ", ", name_of(strings, length), count);
    }
    return words.empty() ? strings.tr("no ships") : words;
}

}  // namespace seabattle::ui
