#include "ui/board/board_control.hpp"

#include <utility>

#include "ui/board/coordinates.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {
namespace {

std::string contents_of(const Strings& strings, const play::BoardView& view, Cell cell) {
    const Observation& seen = view.answers;
    const bool deck = view.fleet && view.fleet->cells().contains(cell);
    const Ship ship = deck ? view.fleet->ship_at(cell).value() : Ship{};
    if (seen.wreck_cells().contains(cell) || (deck && seen.hits().includes(ship.cells()))) {
        return strings.tr("Sunk");
    }
    if (!seen.unshot().contains(cell)) {
        return seen.hits().contains(cell) ? strings.tr("Hit") : strings.tr("Miss");
    }
    if (deck) {
        return name_of(strings, ship.length());
    }
    return view.fleet || seen.proven_water().contains(cell) ? strings.tr("water")
                                                            : strings.tr("unknown");
}

}  // namespace

Control board_control(std::string id, std::string name, const Session& session,
                      const BoardLayout& layout, const play::BoardView& view,
                      std::optional<Cell> cursor) {
    const auto describe = [&session, &view, size = layout.size](Cell cell) {
        return Coordinates{session, size}.name(cell) + ", " +
               contents_of(session.strings(), view, cell);
    };
    return {.id = std::move(id),
            .box = layout.bounds(),
            .kind = Control::Kind::board,
            .name = std::move(name),
            .cells = BoardCells{layout, cursor, describe}};
}

}  // namespace seabattle::ui
