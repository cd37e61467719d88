#include <algorithm>

#include "ui/board/board_drawing.hpp"
#include "ui/placement/placement_scene.hpp"

namespace seabattle::ui {
namespace {

void draw_piece(Frame& frame, const BoardLayout& layout, const Piece& piece,
                Colour colour = Colour::ink, float opacity = 1) {
    if (piece.mine) {
        draw_mine(frame, layout, piece.ship.first(), colour, opacity);
    } else {
        draw_ship(frame, layout, piece.ship, colour, opacity);
    }
}

}  // namespace

void PlacementScene::draw(Frame& frame, Seconds ahead) const {
    Scene::draw(frame, ahead);
    if (editor_.busy()) {
        draw_hand(frame);
    }
}

void PlacementScene::draw_fleet(Frame& frame, const BoardLayout& board) const {
    draw_land(frame, board, editor_.rules().land);
    for (const Cell cell : coaching().value_or(Coaching{}).cells) {
        frame.add(Fill{board.box(cell), Colour::green, 0.14F});
    }
    if (cursor_ && !editor_.busy()) {
        frame.add(Fill{board.box(*cursor_), Colour::marker, 0.6F});
    }
    for (const Piece& piece : editor_.placed()) {
        draw_piece(frame, board, piece);
    }
    if (cursor_ && !pointer_ && !editor_.busy()) {
        frame.outline(board.box(*cursor_), Colour::red);
    }
}

void PlacementScene::draw_dock(Frame& frame, const Box& box) const {
    frame.add(Fill{box, Colour::card, 0.75F});
    frame.outline(box, Colour::pencil, 0.04F);
    const std::vector<Box> places = berths();
    const std::vector<Piece::Kind> kinds = kinds_in(editor_.rules());
    std::vector<Piece::Kind> docked = editor_.docked();
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        const Box& berth = places[berth_of_[index]];
        const BoardLayout layout{kLargestBoard, {berth.x, berth.y}, berth.h};
        const Piece piece{{{}, kinds[index].length, Heading::across}, kinds[index].mine};
        if (!remove_one(docked, kinds[index])) {
            draw_piece(frame, layout, piece, Colour::pencil, 0.2F);
            continue;
        }
        if (pointer_ && !editor_.busy() && berth.contains(*pointer_)) {
            frame.add(Sprite{"highlight", berth.inset(-0.1F), Colour::marker, 0.8F});
        }
        draw_piece(frame, layout, piece);
    }
}

void PlacementScene::draw_hand(Frame& frame) const {
    const BoardLayout board = squares();
    const Rules& rules = editor_.rules();
    CellSet taken;
    for (const Piece& piece : editor_.placed()) {
        taken |= piece.ship.cells();
    }
    for (const Cell cell : rules.berth(taken) - taken - rules.land) {
        frame.add(Sprite{"water", board.box(cell), Colour::pencil});
    }
    if (const std::optional<Sketch>& sketch = editor_.sketch()) {
        for (const Cell cell : sketch->spare()) {
            frame.add(Fill{board.box(cell), Colour::pencil, 0.15F});
        }
        draw_preview(frame, board, sketch->cells());
        frame.outline(board.box(sketch->tip()));
    } else if (const std::optional<Piece> piece = preview()) {
        draw_preview(frame, board, piece->ship.cells());
    } else {
        draw_loose(frame, editor_.held().value());
    }
}

void PlacementScene::draw_preview(Frame& frame, const BoardLayout& board,
                                  const CellSet& cells) const {
    const bool legal = objection().empty();
    const Colour colour = legal ? Colour::green : Colour::red;
    Cell corner = cells.first();
    for (const Cell cell : cells) {
        frame.add(Fill{board.box(cell), colour, 0.22F});
        corner = cell.row == corner.row ? cell : corner;
    }
    if (const std::optional<Piece> piece = preview()) {
        draw_piece(frame, board, *piece, colour);
    } else if (const std::optional<Ship> ship = Ship::made_of(cells)) {
        draw_ship(frame, board, *ship, colour);
    }
    const Box box = board.box(corner);
    frame.add(Sprite{legal ? "tick" : "forbidden", Box::around({box.right(), box.y}, 0.8F, 0.8F),
                     colour});
}

void PlacementScene::draw_loose(Frame& frame, const FleetEditor::Held& held) const {
    BoardLayout loose = squares();
    const auto pin = [&](const Box& part, Point point) {
        loose.origin = loose.origin + point - part.centre();
    };
    if (pointer_ && (drag_start_ || touch_ || !place("turn").contains(*pointer_))) {
        pin(loose.box(held.grip.deck()), *pointer_);
    } else {
        // With no pointer to hang from, or one on the button, it is shown over the dock.
        const Box quay = place("dock");
        const Cell reach = held.grip.shape().bottom_right();
        const auto longer_side = static_cast<float>(std::max(reach.col, reach.row) + 1);
        loose.square = std::min(loose.square, (quay.h - 0.3F) / longer_side);
        pin(loose.box(held.grip.shape()), quay.centre());
        frame.add(Fill{quay.inset(0.05F), Colour::card, 0.9F});
    }
    draw_piece(frame, loose, held.piece());
}

}  // namespace seabattle::ui
