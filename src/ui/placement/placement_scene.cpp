#include "ui/placement/placement_scene.hpp"

#include <cmath>
#include <utility>

#include "ui/board/coordinates.hpp"
#include "ui/board/ship_row.hpp"
#include "ui/fair_play/seal_card.hpp"
#include "ui/placement/favourites.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/names.hpp"
#include "ui/text/rule_words.hpp"

namespace seabattle::ui {
namespace {

constexpr Box kTools{17, 9.7F, 10, 1.3F};
constexpr float kClickSlack = 0.35F;

}  // namespace

BoardLayout placement_board(BoardSize size) {
    return BoardLayout::within({3, 4, 12, 12}, size);
}

PlacementScene::PlacementScene(Session& session, const Rules& rules, Brief brief)
    : Scene(session),
      brief_(std::move(brief)),
      yard_(rules),
      layout_(placement_board(rules.size)),
      berths_(lay_out_ships(rules.fleet, kDock.inset(0.45F), 1.1F)),
      random_(session.seeds.draw("placement")) {}

Controls PlacementScene::controls() {
    const std::optional<Fleet> fleet = yard_.fleet();
    Control back = back_button(session());
    back.shortcut.reset();
    back.press = [this](Effects& effects) { leave(effects); };
    Controls controls{
        board(),
        {.id = "random",
         .box = kTools.column(0, 2, 0.4F),
         .label = tr("Random"),
         .icon = "icon-dice",
         .press =
             [this](Effects& effects) {
                 yard_.put_back();
                 if (yard_.fleet()) {
                     sweep();
                 }
                 fill(effects);
             }},
        clear_button(),
        {.id = "verdict",
         .box = kTools.row(1, 0.35F).column(0, 2, 0.4F),
         .label = tr("Judge"),
         .icon = "icon-magnifier",
         .tip = tr("How well does this fleet hide from Admiral?"),
         .enabled = fleet.has_value(),
         .press =
             [this, fleet](Effects& effects) {
                 effects.report(JudgeFleet{yard_.rules(), fleet.value()});
             }},
        {.id = "start",
         .box = page().parts().forward,
         .kind = Control::Kind::primary,
         .label = tr("Start"),
         .enabled = fleet.has_value(),
         .press = [fleet](Effects& effects) { effects.report(FleetPlaced{fleet.value()}); }},
        back,
    };
    if (brief_.offer_favourites) {
        controls.insert(controls.end() - 2,
                        favourite_button(session(), kTools.row(1, 0.35F).column(1, 2, 0.4F),
                                         yard_.rules(), fleet));
        add_favourite_options(controls, session(), kFavourites, yard_.rules(), fleet,
                              [this](const Fleet& kept) {
                                  sweep();
                                  yard_.set(kept.ships());
                              });
    }
    if (!brief_.seal.empty()) {
        controls.push_back(seal_button(session(), brief_.seal));
    }
    return controls;
}

Control PlacementScene::clear_button() {
    const bool bare = yard_.placed().empty() && !yard_.held();
    Control button{.id = "clear",
                   .box = kTools.column(1, 2, 0.4F),
                   .label = tr("Clear"),
                   .icon = "icon-eraser",
                   .enabled = !bare,
                   .press = [this](Effects&) { sweep(); }};
    if (bare && !swept_.empty()) {
        button.label = tr("Restore");
        button.icon = "icon-undo";
        button.enabled = true;
        button.press = [this](Effects&) {
            yard_.set(swept_);
            placed_by_hand_ = true;
        };
    }
    return button;
}

void PlacementScene::sweep() {
    yard_.put_back();
    if (std::exchange(placed_by_hand_, false)) {
        swept_ = yard_.placed();
    }
    yard_.clear();
    complaint_.clear();
}

Control PlacementScene::board() {
    const auto describe = [this](Cell cell) {
        const auto ship = std::ranges::find_if(yard_.placed(),
                                               [&](const Ship& each) { return each.covers(cell); });
        return Coordinates{session(), layout_.size}.name(cell) + ", " +
               (ship == yard_.placed().end() ? tr("water") : name_of(strings(), ship->length()));
    };
    return {.id = "board",
            .box = layout_.bounds(),
            .kind = Control::Kind::board,
            .name = tr("Your fleet"),
            .obey = [this](Command command, Effects& effects) { return steer(command, effects); },
            .cells = BoardCells{layout_, cursor_, describe}};
}

void PlacementScene::follow(const Pointer& pointer, Effects& effects) {
    if (pointer.kind == Pointer::Kind::cancelled) {
        if (std::exchange(drag_start_, {})) {
            yard_.put_back();
        }
        return;
    }
    point_at(pointer.at);
    if (pointer.kind == Pointer::Kind::pressed) {
        press(pointer.at, effects);
    } else if (pointer.kind == Pointer::Kind::released) {
        release(pointer.at, effects);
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

bool PlacementScene::steer(Command command, Effects& effects) {
    complaint_.clear();
    if (const std::optional<Step> step = step_of(command)) {
        cursor_ = cursor_ ? clamped(*cursor_ + *step, layout_.size) : Cell{};
        pointer_.reset();
    } else if (command == Command::select ||
               (command == Command::confirm && yard_.held() && !pointer_)) {
        pick_up_or_drop(effects);
    } else if (command == Command::rotate) {
        rotate(effects);
    } else if (command == Command::erase && (yard_.held() || (cursor_ && yard_.lift(*cursor_)))) {
        yard_.return_to_dock();
    } else {
        return false;
    }
    return true;
}

bool PlacementScene::obey(Command command, Effects& effects) {
    if (command == Command::confirm) {
        fill(effects);
    } else if (command == Command::back && yard_.held()) {
        yard_.put_back();
    } else if (command == Command::back) {
        leave(effects);
    } else {
        return false;
    }
    return true;
}

bool PlacementScene::pick_up(Point point) {
    if (cursor_) {
        return yard_.lift(*cursor_);
    }
    std::vector<Length> docked = yard_.docked();
    for (std::size_t index = 0; index < berths_.size(); ++index) {
        const Length length = yard_.rules().fleet[index];
        if (remove_one(docked, length) && berths_[index].inset(-0.15F).contains(point)) {
            const auto grip = static_cast<int>((point.x - berths_[index].x) / berths_[index].h);
            const auto twins_after = static_cast<std::size_t>(std::ranges::count(docked, length));
            std::swap(berths_[index], berths_[index + twins_after]);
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
    placed_by_hand_ = placed_by_hand_ || !clash;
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
    effects.report(
        MainMenu{brief_.other_fleet_placed || (placed_by_hand_ && !yard_.placed().empty())});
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

}  // namespace seabattle::ui
