#include "ui/placement/placement_scene.hpp"

#include <cmath>
#include <utility>

#include "ui/board/board_drawing.hpp"
#include "ui/board/ship_row.hpp"
#include "ui/draw/decor.hpp"
#include "ui/flow.hpp"
#include "ui/steering.hpp"
#include "ui/text/rule_words.hpp"

namespace seabattle::ui {
namespace {

constexpr Box kBoardSlot{3, 4, 12, 12};
constexpr Box kDock{17, 4, 10, 6};
constexpr Box kAdvice{3, 16.2F, 24, 1.4F};
constexpr Box kTools{17, 10.6F, 10, 1.3F};
constexpr float kClickSlack = 0.35F;

}  // namespace

PlacementScene::PlacementScene(Session& session, const Rules& rules, std::string title, Done done)
    : Scene(session),
      title_(std::move(title)),
      done_(std::move(done)),
      yard_(rules),
      layout_(BoardLayout::within(kBoardSlot, rules.size)),
      random_(session.dealer.deal("placement")) {}

Controls PlacementScene::controls() {
    const std::optional<Fleet> fleet = yard_.fleet();
    Control back = back_button(strings());
    back.shortcut.reset();
    back.press = [this](Effects& effects) { leave(effects); };
    return {
        {.id = "random",
         .box = kTools.column(0, 2, 0.4F),
         .label = tr("Random"),
         .icon = "icon-dice",
         .press =
             [this](Effects& effects) {
                 yard_.put_back();
                 if (yard_.fleet()) {
                     yard_.clear();
                 }
                 fill(effects);
             }},
        {.id = "clear",
         .box = kTools.column(1, 2, 0.4F),
         .label = tr("Clear"),
         .icon = "icon-eraser",
         .enabled = !yard_.placed().empty() || yard_.held(),
         .press =
             [this](Effects&) {
                 yard_.clear();
                 complaint_.clear();
             }},
        {.id = "start",
         .box = kForwardButton,
         .kind = Control::Kind::primary,
         .label = tr("Start"),
         .enabled = fleet.has_value(),
         .press = [this, fleet](Effects& effects) { done_(fleet.value(), effects); }},
        back,
    };
}

void PlacementScene::handle(const Input& input, Effects& effects) {
    if (const auto* const moved = std::get_if<PointerMoved>(&input)) {
        point_at(moved->at);
    } else if (const auto* const pressed = std::get_if<PointerPressed>(&input)) {
        point_at(pressed->at);
        if (pressed->button == MouseButton::right) {
            rotate(effects);
        } else {
            press(pressed->at, effects);
        }
    } else if (const auto* const released = std::get_if<PointerReleased>(&input)) {
        point_at(released->at);
        release(released->at, effects);
    } else if (const auto* const wheel = std::get_if<WheelTurned>(&input)) {
        point_at(wheel->at);
        rotate(effects);
    } else if (const auto* const key = std::get_if<KeyPressed>(&input)) {
        handle_key(key->key, effects);
    } else if (std::holds_alternative<FocusLost>(input) && std::exchange(drag_start_, {})) {
        yard_.put_back();
    }
}

void PlacementScene::point_at(Point point) {
    pointer_ = point;
    cursor_ = layout_.cell_at(point);
}

void PlacementScene::press(Point point, Effects& effects) {
    complaint_.clear();
    if (yard_.held()) {
        drop(effects);
    } else if (pick_up(point)) {
        drag_start_ = point;
        effects.play(Sound::click);
    }
}

void PlacementScene::release(Point point, Effects& effects) {
    const std::optional<Point> start = std::exchange(drag_start_, {});
    // A click leaves the ship in the hand; only a drag ends here.
    if (start && yard_.held() && std::hypot(point.x - start->x, point.y - start->y) > kClickSlack &&
        !drop(effects)) {
        yard_.put_back();
    }
}

void PlacementScene::handle_key(Key key, Effects& effects) {
    complaint_.clear();
    if (const std::optional<Step> step = step_of(key)) {
        cursor_ = cursor_ ? clamped(*cursor_ + *step, layout_.size) : Cell{};
        pointer_.reset();
    } else if (key == Key::space || (key == Key::enter && yard_.held() && !pointer_)) {
        pick_up_or_drop(effects);
    } else if (key == Key::enter) {
        fill(effects);
    } else if (key == letter_key('r')) {
        rotate(effects);
    } else if (key == Key::erase && (yard_.held() || (cursor_ && yard_.lift(*cursor_)))) {
        yard_.return_to_dock();
    } else if (key == Key::escape && yard_.held()) {
        yard_.put_back();
    } else if (key == Key::escape) {
        leave(effects);
    }
}

bool PlacementScene::pick_up(Point point) {
    if (cursor_) {
        return yard_.lift(*cursor_);
    }
    const std::vector<Box> boxes = berths();
    std::vector<Length> docked = yard_.docked();
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const Length length = yard_.rules().fleet[index];
        if (remove_one(docked, length) && boxes[index].inset(-0.15F).contains(point)) {
            const auto grip = static_cast<int>((point.x - boxes[index].x) / boxes[index].h);
            return yard_.take_from_dock(length, grip);
        }
    }
    return false;
}

void PlacementScene::pick_up_or_drop(Effects& effects) {
    const Cell cell = cursor_.value_or(Cell{});
    cursor_ = cell;
    pointer_.reset();
    const std::vector<Length> docked = yard_.docked();
    if (yard_.held()) {
        drop(effects);
    } else if (yard_.lift(cell) || (!docked.empty() && yard_.take_from_dock(docked.front(), 0))) {
        effects.play(Sound::click);
    }
}

bool PlacementScene::drop(Effects& effects) {
    if (!cursor_) {
        yard_.return_to_dock();
        return true;
    }
    const std::optional<Clash> clash = yard_.drop(*cursor_);
    complaint_ = clash ? reason_for(*clash) : "";
    effects.play(clash ? Sound::refuse : Sound::place);
    return !clash;
}

void PlacementScene::rotate(Effects& effects) {
    if (yard_.held()) {
        yard_.rotate();
        effects.play(Sound::click);
    } else if (cursor_ && yard_.lift(*cursor_)) {
        // It turns where it lies if it can, and otherwise stays in the hand.
        yard_.rotate();
        drop(effects);
    }
}

void PlacementScene::fill(Effects& effects) {
    complaint_ =
        yard_.fill(random_) ? "" : tr("There was no room for the rest, so some ships were moved.");
    effects.play(Sound::place);
}

void PlacementScene::leave(Effects& effects) {
    effects.go(main_menu(session()));
}

std::vector<Box> PlacementScene::berths() const {
    return lay_out_ships(yard_.rules().fleet, kDock.inset(0.45F), 1.1F);
}

std::optional<Clash> PlacementScene::clash_in_view() const {
    const std::optional<Ship> ship = cursor_ ? yard_.preview(*cursor_) : std::nullopt;
    return ship ? find_clash(yard_.rules(), *ship, yard_.placed()) : std::nullopt;
}

std::string PlacementScene::reason_for(const Clash& clash) const {
    switch (clash.kind) {
        case Clash::Kind::off_board: return tr("It does not fit this way round. Turn it.");
        case Clash::Kind::overlap: return tr("Another ship is already there.");
        case Clash::Kind::contact: break;
    }
    return description_of(strings(), yard_.rules().touch);
}

void PlacementScene::draw(Frame& frame, Seconds /*ahead*/) const {
    draw_title(frame, title_);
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
    draw_advice(frame);
    draw_hand(frame);
}

void PlacementScene::draw_dock(Frame& frame) const {
    frame.add(Text{tr("Dock"), {kDock.x, kDock.y - 1.25F, kDock.w, 1.25F}, kSubheading});
    frame.add(Fill{kDock, Colour::card, 0.75F});
    frame.outline(kDock, Colour::pencil, 0.04F);
    const std::vector<Box> boxes = berths();
    std::vector<Length> docked = yard_.docked();
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const Length length = yard_.rules().fleet[index];
        Sprite ship = ship_sprite(length, Heading::across, boxes[index]);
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

void PlacementScene::draw_advice(Frame& frame) const {
    const std::optional<Clash> clash = clash_in_view();
    const std::string problem = clash ? reason_for(*clash) : complaint_;
    if (!problem.empty() && (clash || !yard_.held())) {
        frame.add(Text{problem, kAdvice, kLabel, Align::left, Colour::red});
    } else if (yard_.held()) {
        frame.add(Text{tr("Right-click, the wheel or R turns the ship."), kAdvice, kLabel});
    } else if (yard_.fleet()) {
        frame.add(Text{tr("The fleet is ready. You can still move any ship."), kAdvice, kLabel,
                       Align::left, Colour::green});
    } else {
        frame.add(
            Text{tr("Drag the ships onto the board, or let chance place them."), kAdvice, kLabel});
    }
    frame.add(Text{tr("Arrows move, Space takes or drops a ship, R turns it. Enter places the "
                      "rest, then starts."),
                   {7, 17.8F, 12.4F, 1.7F},
                   kSmall,
                   Align::centre,
                   Colour::pencil});
}

}  // namespace seabattle::ui
