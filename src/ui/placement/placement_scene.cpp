#include "ui/placement/placement_scene.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "ui/board/board_control.hpp"
#include "ui/board/coordinates.hpp"
#include "ui/board/ship_row.hpp"
#include "ui/text/names.hpp"
#include "ui/text/rule_words.hpp"

namespace seabattle::ui {
namespace {

constexpr float kClickSlack = 0.35F;

float distance_to(const Box& box, Point point) {
    return std::max(
        {box.x - point.x, point.x - box.right(), box.y - point.y, point.y - box.bottom()});
}

}  // namespace

PlacementScene::PlacementScene(Ambient& ambient, store::Players& household, game::SeedSource& seeds,
                               const Rules& rules, Brief brief)
    : Scene(ambient),
      household_(household),
      brief_(std::move(brief)),
      editor_(rules),
      berth_of_(rules.fleet.size()),
      random_(seeds.draw("placement")) {
    std::iota(berth_of_.begin(), berth_of_.end(), 0);
    if (brief_.start_with) {
        editor_.set(brief_.start_with->ships());
    }
}

BoardLayout PlacementScene::squares() const {
    return BoardLayout::within(place("board"), editor_.rules().size);
}

std::vector<Box> PlacementScene::berths() const {
    return lay_out_ships(editor_.rules().fleet,
                         place("dock").inset(0.35F, page().tall ? 0.2F : 0.35F), 1.1F);
}

std::optional<PlacementScene::Coaching> PlacementScene::coaching() const {
    CellSet decks;
    for (const Ship& ship : editor_.placed()) {
        decks |= ship.cells();
    }
    return brief_.coach ? std::optional{brief_.coach(decks)} : std::nullopt;
}

void PlacementScene::turn_last() {
    editor_.turn_last();
    placed_by_hand_ = true;
    if (editor_.held()) {
        complaint_ = tr("It has no room to turn there. Choose a new place for it.");
    }
}

void PlacementScene::clear_board() {
    editor_.put_back();
    if (std::exchange(placed_by_hand_, false)) {
        cleared_ = editor_.placed();
    }
    editor_.clear();
    complaint_.clear();
}

Control PlacementScene::board() {
    const auto describe = [this](Cell cell) {
        const auto ship = std::ranges::find_if(editor_.placed(),
                                               [&](const Ship& each) { return each.covers(cell); });
        return Coordinates{ambient(), editor_.rules().size}.name(cell) + ", " +
               (ship == editor_.placed().end() ? tr("water") : name_of(strings(), ship->length()));
    };
    return {.id = "board",

            .kind = Control::Kind::board,
            .name = tr("Your fleet"),
            .obey = [this](Command command, Effects& effects) { return steer(command, effects); },
            .cells = BoardCells{.cursor = cursor_,
                                .describe = describe,
                                .ships =
                                    [this] {
                                        return tr("In the dock: {}.",
                                                  ships_in_words(strings(), editor_.docked()));
                                    },
                                .point =
                                    [this](Cell cell) {
                                        cursor_ = cell;
                                        pointer_.reset();
                                        complaint_.clear();
                                    },
                                .action = editor_.held() ? tr("Put it here") : tr("Take a ship"),
                                .typed_freely = true}};
}

void PlacementScene::follow(const Pointer& pointer, Effects& effects) {
    if (pointer.finger) {
        follow_finger(pointer, effects);
        return;
    }
    if (pointer.kind == Pointer::Kind::cancelled) {
        if (std::exchange(drag_start_, {})) {
            editor_.put_back();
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
    cursor_ = squares().cell_at(point);
}

void PlacementScene::press(Point point, Effects& effects) {
    complaint_.clear();
    if (editor_.held()) {
        drop(effects);
    } else if (pick_up(point)) {
        drag_start_ = point;
        effects.play(Sound::click);
    }
}

void PlacementScene::release(Point point, Effects& effects) {
    const std::optional<Point> start = std::exchange(drag_start_, {});
    // A click leaves the ship in the hand; only a drag ends here.
    if (start && editor_.held() &&
        std::hypot(point.x - start->x, point.y - start->y) > kClickSlack && !drop(effects)) {
        editor_.put_back();
    }
}

bool PlacementScene::steer(Command command, Effects& effects) {
    complaint_.clear();
    if (const std::optional<Step> step = step_of(command)) {
        cursor_ = cursor_ ? clamped(*cursor_ + *step, editor_.rules().size) : Cell{};
        pointer_.reset();
    } else if (command == Command::select ||
               (command == Command::confirm && editor_.held() && !pointer_)) {
        pick_up_or_drop(effects);
    } else if (command == Command::rotate) {
        rotate(effects);
    } else if (command == Command::erase &&
               (editor_.held() || (cursor_ && editor_.lift(*cursor_)))) {
        editor_.return_to_dock();
    } else {
        return false;
    }
    return true;
}

bool PlacementScene::obey(Command command, Effects& effects) {
    if (command == Command::confirm) {
        fill(effects);
    } else if (command == Command::back && editor_.held()) {
        editor_.put_back();
    } else if (command == Command::back) {
        leave(effects);
    } else {
        return false;
    }
    return true;
}

bool PlacementScene::pick_up(Point point) {
    if (cursor_) {
        return editor_.lift(*cursor_);
    }
    const std::vector<Box> places = berths();
    const std::vector<Length>& fleet = editor_.rules().fleet;
    std::vector<Length> docked = editor_.docked();
    // A finger is wider than a small ship, so it takes the nearest one.
    float reach = page().tall || ambient().device == Device::touch ? 0.7F : 0.15F;
    std::optional<std::size_t> nearest;
    std::size_t last_twin = 0;
    for (std::size_t index = 0; index < fleet.size(); ++index) {
        const float distance = distance_to(places[berth_of_[index]], point);
        if (remove_one(docked, fleet[index]) && distance < reach) {
            reach = distance;
            nearest = index;
            last_twin = index + static_cast<std::size_t>(std::ranges::count(docked, fleet[index]));
        }
    }
    if (!nearest) {
        return false;
    }
    const Box berth = places[berth_of_[*nearest]];
    std::swap(berth_of_[*nearest], berth_of_[last_twin]);
    return editor_.take_from_dock(fleet[*nearest], static_cast<int>((point.x - berth.x) / berth.h));
}

void PlacementScene::pick_up_or_drop(Effects& effects) {
    const Cell cell = cursor_.value_or(Cell{});
    cursor_ = cell;
    pointer_.reset();
    const std::vector<Length> docked = editor_.docked();
    if (editor_.held()) {
        drop(effects);
    } else if (editor_.lift(cell) ||
               (!docked.empty() && editor_.take_from_dock(docked.front(), 0))) {
        effects.play(Sound::click);
    }
}

bool PlacementScene::drop(Effects& effects) {
    if (!cursor_) {
        editor_.return_to_dock();
        return true;
    }
    const std::optional<Clash> clash = editor_.drop(*cursor_);
    placed_by_hand_ = placed_by_hand_ || !clash;
    complaint_ = clash ? reason_for(*clash) : "";
    if (clash) {
        effects.announce(complaint_);
    }
    effects.play(clash ? Sound::refuse : Sound::place);
    return !clash;
}

void PlacementScene::rotate(Effects& effects) {
    if (editor_.held()) {
        editor_.rotate();
        effects.play(Sound::click);
    } else if (cursor_ && editor_.lift(*cursor_)) {
        // It turns where it lies if it can, and otherwise stays in the hand.
        editor_.rotate();
        drop(effects);
    }
}

void PlacementScene::fill(Effects& effects) {
    complaint_ = editor_.fill(random_)
                     ? ""
                     : tr("There was no room for the rest, so some ships were moved.");
    effects.play(Sound::place);
}

void PlacementScene::leave(Effects& effects) {
    if (brief_.coach) {
        effects.close();
        return;
    }
    effects.report(
        MainMenu{brief_.other_fleet_placed || (placed_by_hand_ && !editor_.placed().empty())});
}

std::optional<Clash> PlacementScene::clash_in_view() const {
    const std::optional<Ship> ship = cursor_ ? editor_.preview(*cursor_) : std::nullopt;
    return ship ? find_clash(editor_.rules(), *ship, editor_.placed()) : std::nullopt;
}

std::string PlacementScene::reason_for(const Clash& clash) const {
    switch (clash.kind) {
        case Clash::Kind::off_board: return tr("It does not fit this way round. Turn it.");
        case Clash::Kind::overlap: return tr("Another ship is already there.");
        case Clash::Kind::on_land: return tr("That is land.");
        case Clash::Kind::bent: return tr("Under these rules ships are straight.");
        case Clash::Kind::contact: break;
    }
    return description_of(strings(), editor_.rules().touch);
}

}  // namespace seabattle::ui
