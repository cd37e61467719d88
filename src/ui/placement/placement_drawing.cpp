#include <algorithm>

#include "review/recognition.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/kit/input/bindings.hpp"
#include "ui/placement/placement_scene.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {

void PlacementScene::draw(Frame& frame, Seconds ahead) const {
    Scene::draw(frame, ahead);
    draw_hand(frame);
}

void PlacementScene::draw_fleet(Frame& frame, const BoardLayout& board) const {
    for (const Cell cell : coaching().value_or(Coaching{}).cells) {
        frame.add(Fill{board.box(cell), Colour::green, 0.14F});
    }
    if (cursor_ && !editor_.held()) {
        frame.add(Fill{board.box(*cursor_), Colour::marker, 0.6F});
    }
    for (const Ship& ship : editor_.placed()) {
        draw_ship(frame, board, ship);
    }
    if (cursor_ && !pointer_ && !editor_.held()) {
        frame.outline(board.box(*cursor_), Colour::red);
    }
}

void PlacementScene::draw_dock(Frame& frame, const Box& box) const {
    frame.add(Fill{box, Colour::card, 0.75F});
    frame.outline(box, Colour::pencil, 0.04F);
    const std::vector<Box> places = berths();
    std::vector<Length> docked = editor_.docked();
    for (std::size_t index = 0; index < berth_of_.size(); ++index) {
        const Length length = editor_.rules().fleet[index];
        Sprite ship = ship_sprite(length, Heading::across, places[berth_of_[index]]);
        if (!remove_one(docked, length)) {
            ship.colour = Colour::pencil;
            ship.opacity = 0.2F;
        } else if (pointer_ && !editor_.held() && ship.box.contains(*pointer_)) {
            frame.add(Sprite{"highlight", ship.box.inset(-0.1F), Colour::marker, 0.8F});
        }
        frame.add(ship);
    }
}

void PlacementScene::draw_hand(Frame& frame) const {
    const std::optional<FleetEditor::Held>& held = editor_.held();
    if (!held) {
        return;
    }
    const BoardLayout board = squares();
    const Box quay = place("dock");
    CellSet taken;
    for (const Ship& ship : editor_.placed()) {
        taken |= ship.cells();
    }
    for (const Cell cell : editor_.rules().berth(taken) - taken) {
        frame.add(Sprite{"water", board.box(cell), Colour::pencil});
    }
    if (const std::optional<Ship> ship = cursor_ ? editor_.preview(*cursor_) : std::nullopt) {
        const bool legal = !clash_in_view();
        const Colour colour = legal ? Colour::green : Colour::red;
        const Box box = board.box(*ship);
        frame.add(Fill{box, colour, 0.22F});
        draw_ship(frame, board, *ship, colour);
        frame.add(Sprite{legal ? "tick" : "forbidden",
                         Box::around({box.right(), box.y}, 0.8F, 0.8F), colour});
    } else if (!pointer_ || (!drag_start_ && !touch_ && place("turn").contains(*pointer_))) {
        // With no pointer to hang from, or one on the button, it is shown over the dock.
        const auto decks = static_cast<float>(held->length.decks());
        const float deck = std::min(board.square, (quay.h - 0.3F) / decks);
        const Point size = held->heading == Heading::across ? Point{decks, 1} : Point{1, decks};
        frame.add(Fill{quay.inset(0.05F), Colour::card, 0.9F});
        frame.add(ship_sprite(held->length, held->heading,
                              Box::around(quay.centre(), deck * size.x, deck * size.y)));
    } else {
        BoardLayout loose = board;
        loose.origin = *pointer_ - Point{0.5F, 0.5F} * board.square;
        draw_ship(frame, loose,
                  {Cell{} + step_of(held->heading) * -held->grip, held->length, held->heading});
    }
}

Text PlacementScene::advice() const {
    const auto line = [&](std::string words, Colour colour = Colour::ink) {
        return Text{std::move(words),
                    {},
                    page().tall ? kSmall : kLabel,
                    page().tall ? Align::centre : Align::left,
                    colour};
    };
    if (const std::optional<Clash> clash = clash_in_view()) {
        return line(reason_for(*clash), Colour::red);
    }
    if (!complaint_.empty() && !(editor_.held() && cursor_)) {
        return line(complaint_, Colour::red);
    }
    if (editor_.held()) {
        return line(ambient().device == Device::touch
                        ? tr("Tap where the ship goes, or tap the ship to turn it.")
                        : tr("To turn the ship: {}.",
                             binding_name(strings(), Command::rotate, ambient().device)));
    }
    const std::optional<Fleet> fleet = editor_.fleet();
    if (const auto known =
            fleet ? review::recognise(editor_.rules(), brief_.memory, *fleet) : std::nullopt) {
        return line(known->earlier == fleet
                        ? tr("You have used this fleet before, and Admiral remembers it.")
                        : tr("This is much like a fleet that Admiral remembers."),
                    Colour::red);
    }
    if (const std::optional<Coaching> coached = coaching()) {
        return line(coached->words, coached->passes ? Colour::green : Colour::ink);
    }
    if (!brief_.remark.empty()) {
        return line(brief_.remark);
    }
    if (fleet) {
        return line(tr("The fleet is ready. You can still move any ship."), Colour::green);
    }
    if (ambient().device == Device::gamepad) {
        return line(tr("Choose a cell, and take a ship with {}.",
                       binding_name(strings(), Command::select, Device::gamepad)));
    }
    return line(ambient().device == Device::touch && !editor_.placed().empty()
                    ? keys_in_words()
                    : tr("Drag the ships onto the board, or let chance place them."));
}

}  // namespace seabattle::ui
