#include <algorithm>

#include "ui/board/board_drawing.hpp"
#include "ui/draw/decor.hpp"
#include "ui/fair_play/seal_card.hpp"
#include "ui/placement/favourites.hpp"
#include "ui/placement/placement_scene.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {

void PlacementScene::draw(Frame& frame, Seconds /*ahead*/) const {
    draw_title(frame, brief_.title);
    draw_grid(frame, layout_, Coordinates{session(), layout_.size}, cursor_);
    if (cursor_ && !yard_.held()) {
        frame.add(Fill{layout_.box(*cursor_), Colour::marker, 0.6F});
    }
    for (const Ship& ship : yard_.placed()) {
        draw_ship(frame, layout_, ship);
    }
    if (cursor_ && !pointer_ && !yard_.held()) {
        frame.outline(layout_.box(*cursor_), Colour::red);
    }
    draw_dock(frame);
    if (!brief_.seal.empty()) {
        draw_seal(frame, strings(), brief_.seal);
    }
    if (brief_.offer_favourites) {
        draw_favourites(frame, session(), kFavourites, yard_.rules());
    }
    frame.add(Text{memory_remark(strings(), brief_.memory),
                   {kDock.x, 14.8F, kDock.w, 1.4F},
                   kSmall,
                   Align::left,
                   Colour::pencil});
    frame.add(advice());
    frame.add(Text{tr("Arrows move, Space takes or drops a ship, R turns it. Enter places the "
                      "rest, then starts."),
                   {6.8F, 17.7F, 12.8F, 1.9F},
                   kSmall,
                   Align::centre,
                   Colour::pencil});
    draw_hand(frame);
}

void PlacementScene::draw_dock(Frame& frame) const {
    frame.add(Text{tr("Dock"), {kDock.x, kDock.y - 1.25F, kDock.w, 1.25F}, kSubheading});
    frame.add(Fill{kDock, Colour::card, 0.75F});
    frame.outline(kDock, Colour::pencil, 0.04F);
    std::vector<Length> docked = yard_.docked();
    for (std::size_t index = 0; index < berths_.size(); ++index) {
        const Length length = yard_.rules().fleet[index];
        Sprite ship = ship_sprite(length, Heading::across, berths_[index]);
        if (!remove_one(docked, length)) {
            ship.colour = Colour::pencil;
            ship.opacity = 0.2F;
        } else if (pointer_ && !yard_.held() && ship.box.contains(*pointer_)) {
            frame.add(Sprite{"highlight", ship.box.inset(-0.1F), Colour::marker, 0.8F});
        }
        frame.add(ship);
    }
}

void PlacementScene::draw_hand(Frame& frame) const {
    const std::optional<Dockyard::Held>& held = yard_.held();
    if (!held) {
        return;
    }
    CellSet taken;
    for (const Ship& ship : yard_.placed()) {
        taken |= ship.cells();
    }
    for (const Cell cell : yard_.rules().berth(taken) - taken) {
        frame.add(Sprite{"water", layout_.box(cell), Colour::pencil});
    }
    if (const std::optional<Ship> ship = cursor_ ? yard_.preview(*cursor_) : std::nullopt) {
        const bool legal = !clash_in_view();
        const Colour colour = legal ? Colour::green : Colour::red;
        const Box box = layout_.box(*ship);
        frame.add(Fill{box, colour, 0.22F});
        draw_ship(frame, layout_, *ship, colour);
        frame.add(Sprite{legal ? "tick" : "forbidden",
                         Box::around({box.right(), box.y}, 0.8F, 0.8F), colour});
    } else if (pointer_) {
        BoardLayout loose = layout_;
        loose.origin = *pointer_ - Point{0.5F, 0.5F} * layout_.square;
        draw_ship(frame, loose,
                  {Cell{} + step_of(held->heading) * -held->grip, held->length, held->heading});
    }
}

Text PlacementScene::advice() const {
    const auto line = [](std::string words, Colour colour = Colour::ink) {
        return Text{std::move(words), {3, 16.2F, 24, 1.3F}, kLabel, Align::left, colour};
    };
    if (const std::optional<Clash> clash = clash_in_view()) {
        return line(reason_for(*clash), Colour::red);
    }
    if (yard_.held()) {
        return line(tr("Right-click, the wheel or R turns the ship."));
    }
    if (!complaint_.empty()) {
        return line(complaint_, Colour::red);
    }
    const std::optional<Fleet> fleet = yard_.fleet();
    if (fleet && std::ranges::count(brief_.memory.games, fleet, &ai::Encounter::fleet) > 0) {
        return line(tr("You have used this fleet before, and Admiral remembers it."), Colour::red);
    }
    if (!brief_.remark.empty()) {
        return line(brief_.remark);
    }
    return fleet ? line(tr("The fleet is ready. You can still move any ship."), Colour::green)
                 : line(tr("Drag the ships onto the board, or let chance place them."));
}

}  // namespace seabattle::ui
