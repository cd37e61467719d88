#include <algorithm>
#include <utility>

#include "ui/board/board_control.hpp"
#include "ui/board/coordinates.hpp"
#include "ui/placement/placement_scene.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {

bool PlacementScene::narrate(Effects& effects) {
    if (brief_.solved && coaching().value().passes) {
        std::exchange(brief_.solved, {})(effects);
    }
    const std::vector<Piece> before = std::exchange(told_pieces_, editor_.placed());
    for (const Piece& piece : editor_.placed()) {
        if (std::ranges::count(before, piece) == 0) {
            effects.announce(tr("Placed: {}, {}.", name_in_words(piece.kind()),
                                place_in_words(piece.ship.cells())));
        }
    }
    if (const std::string state = state_in_words(); std::exchange(told_state_, state) != state) {
        effects.announce(state);
    }
    return true;
}

std::string PlacementScene::name_in_words(Piece::Kind kind) const {
    return kind.mine ? strings().tr_as("a cell", "mine") : name_of(strings(), kind.length);
}

std::string PlacementScene::size_in_words(Length length) const {
    return strings().tr_n("{} deck", "{} decks", length.decks());
}

std::string PlacementScene::cell_in_words(Cell cell) const {
    const std::string name = Coordinates{ambient(), editor_.rules().size}.name(cell) + ", ";
    if (const std::optional<Piece> piece = editor_.piece_at(cell)) {
        return name + name_in_words(piece->kind());
    }
    return name +
           (editor_.rules().land.contains(cell) ? strings().tr_as("a cell", "land") : tr("water"));
}

std::string PlacementScene::dock_in_words() const {
    std::vector<Length> ships;
    int mines = 0;
    for (const Piece::Kind kind : editor_.docked()) {
        if (kind.mine) {
            ++mines;
        } else {
            ships.push_back(kind.length);
        }
    }
    return tr("In the dock: {}.",
              ships_in_words(strings(), ships) +
                  (mines > 0 ? fmt::format(", {} ×{}", name_in_words({.mine = true}), mines) : ""));
}

std::string PlacementScene::place_in_words(const CellSet& cells) const {
    const Coordinates coordinates{ambient(), editor_.rules().size};
    const Cell first = cells.first();
    const Cell last = cells.nth(cells.size() - 1);
    const bool straight =
        std::ranges::all_of(cells, [&](Cell cell) { return cell.row == first.row; }) ||
        std::ranges::all_of(cells, [&](Cell cell) { return cell.col == first.col; });
    if (straight && first != last) {
        return tr("from {} to {}", coordinates.name(first), coordinates.name(last));
    }
    return coordinates.names(cells);
}

std::string PlacementScene::hand_in_words(const FleetEditor::Held& held) const {
    const Ship& shape = held.grip.shape();
    std::string words = name_in_words(held.piece().kind());
    if (!held.mine) {
        words += ", " + size_in_words(shape.length());
    }
    if (shape.is_bent()) {
        words += ", " + tr("bent");
    } else if (shape.length().decks() > 1) {
        words += ", " + (shape.heading() == Heading::across ? tr("horizontal") : tr("vertical"));
    }
    if (const std::optional<Piece> piece = preview()) {
        words += ", " + place_in_words(piece->ship.cells());
    }
    return tr("In hand: {}.", words);
}

std::string PlacementScene::state_in_words() const {
    const Text remark = advice();
    // What is wrong with the place, and for the first ship how to go on.
    const bool worth_saying = remark.colour == Colour::red || editor_.placed().empty();
    const std::string more = worth_saying ? ' ' + remark.text : "";
    if (const std::optional<Sketch>& sketch = editor_.sketch()) {
        const std::optional<Piece> piece = preview();
        return tr("Drawing: {}, {}.",
                  piece ? name_in_words(piece->kind())
                        : size_in_words(Length{sketch->cells().size()}),
                  place_in_words(sketch->cells())) +
               more;
    }
    if (const std::optional<FleetEditor::Held>& held = editor_.held()) {
        return hand_in_words(*held) + more;
    }
    const std::vector<Piece::Kind> docked = editor_.docked();
    if (docked.empty() || docked.front().mine) {
        return docked.empty() ? remark.text : how_to_place();
    }
    const Piece::Kind next = docked.front();
    const std::string words =
        tr("Next ship: {}.", name_in_words(next) + ", " + size_in_words(next.length));
    return editor_.placed().empty() ? words + ' ' + tr("{} draws a ship.", key_name(Command::draw))
                                    : words;
}

}  // namespace seabattle::ui
