#include "ui/placement/placement_scene.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "ui/board/ship_row.hpp"

namespace seabattle::ui {
namespace {

float distance_to(const Box& box, Point point) {
    return std::max(
        {box.x - point.x, point.x - box.right(), box.y - point.y, point.y - box.bottom()});
}

CellSet decks_among(const std::vector<Piece>& pieces) {
    CellSet decks;
    for (const Ship& ship : ships_among(pieces)) {
        decks |= ship.cells();
    }
    return decks;
}

}  // namespace

PlacementScene::PlacementScene(Ambient& ambient, store::Players& household, game::SeedSource& seeds,
                               const Rules& rules, Brief brief)
    : Scene(ambient),
      household_(household),
      brief_(std::move(brief)),
      editor_(rules),
      berth_of_(kinds_in(rules).size()),
      random_(seeds.draw("placement")) {
    std::iota(berth_of_.begin(), berth_of_.end(), 0);
    if (brief_.start_with) {
        cleared_ = pieces_of(*brief_.start_with);
        editor_.set(cleared_);
    }
}

BoardLayout PlacementScene::squares() const {
    return BoardLayout::within(place("board"), editor_.rules().size);
}

std::vector<Box> PlacementScene::berths() const {
    std::vector<Length> sizes(berth_of_.size());
    std::ranges::transform(kinds_in(editor_.rules()), sizes.begin(), &Piece::Kind::length);
    return lay_out_ships(sizes, place("dock").inset(0.35F, page().tall ? 0.2F : 0.35F), 1.1F);
}

std::optional<PlacementScene::Coaching> PlacementScene::coaching() const {
    return brief_.coach ? std::optional{brief_.coach(decks_among(editor_.placed()))} : std::nullopt;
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
    editor_.set({});
    dealt_ = {};
    complaint_.clear();
}

Control PlacementScene::board() {
    const auto point = [this](Cell cell) {
        cursor_ = cell;
        if (editor_.sketch()) {
            editor_.pen().lead_to(cell);
            cursor_ = editor_.pen().tip();
        }
        pointer_.reset();
        complaint_.clear();
    };
    return {.id = "board",
            .kind = Control::Kind::board,
            .name = tr("Your fleet"),
            .obey = [this](Command command, Effects& effects) { return steer(command, effects); },
            .cells = BoardCells{.cursor = cursor_,
                                .describe = [this](Cell cell) { return cell_in_words(cell); },
                                .ships = [this] { return dock_in_words(); },
                                .point = point,
                                .action = editor_.busy() ? tr("Put it here") : tr("Take a ship"),
                                .typed_freely = true}};
}

bool PlacementScene::steer(Command command, Effects& effects) {
    complaint_.clear();
    const bool ends_sketch =
        editor_.sketch() && (command == Command::draw || command == Command::confirm);
    if (const std::optional<Step> step = step_of(command)) {
        move_cursor(*step, effects);
    } else if (command == Command::select || ends_sketch ||
               (command == Command::confirm && editor_.held() && !pointer_)) {
        pick_up_or_drop(effects);
    } else if (command == Command::draw) {
        begin_sketch(effects);
    } else if (command == Command::rotate) {
        rotate(effects);
    } else if (command == Command::erase &&
               (editor_.busy() || (cursor_ && editor_.lift(*cursor_)))) {
        editor_.free_hand();
    } else {
        return false;
    }
    return true;
}

void PlacementScene::move_cursor(Step step, Effects& effects) {
    pointer_.reset();
    if (!editor_.sketch()) {
        cursor_ = cursor_ ? clamped(*cursor_ + step, editor_.rules().size) : Cell{};
    } else if (editor_.pen().step(step)) {
        cursor_ = editor_.pen().tip();
    } else {
        refuse(reason_for({Clash::Kind::bent}, {}), effects);
    }
}

void PlacementScene::begin_sketch(Effects& effects) {
    editor_.put_back();
    cursor_ = cursor_.value_or(Cell{});
    pointer_.reset();
    drag_start_.reset();
    if (editor_.begin_sketch(*cursor_)) {
        effects.play(Sound::click);
    } else {
        refuse(tr("The dock is empty."), effects);
    }
}

void PlacementScene::refuse(std::string reason, Effects& effects) {
    complaint_ = std::move(reason);
    effects.announce(complaint_);
    effects.play(Sound::refuse);
}

bool PlacementScene::obey(Command command, Effects& effects) {
    if (command == Command::confirm && !brief_.coach) {
        fill(effects);
    } else if (command == Command::back && editor_.busy()) {
        editor_.put_back();
        complaint_.clear();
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
    const std::vector<Piece::Kind> fleet = kinds_in(editor_.rules());
    std::vector<Piece::Kind> docked = editor_.docked();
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
    const std::vector<Piece::Kind> docked = editor_.docked();
    if (editor_.busy()) {
        drop(effects);
    } else if (editor_.lift(cell) ||
               (!docked.empty() && editor_.take_from_dock(docked.front(), 0))) {
        effects.play(Sound::click);
    }
}

bool PlacementScene::drop(Effects& effects) {
    if (!cursor_) {
        editor_.free_hand();
        return true;
    }
    if (!editor_.drop(*cursor_)) {
        refuse(objection(), effects);
        return false;
    }
    placed_by_hand_ = true;
    complaint_.clear();
    effects.play(Sound::place);
    return true;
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
    const CellSet before = decks_among(editor_.placed());
    complaint_ = editor_.fill(random_)
                     ? ""
                     : tr("There was no room for the rest, so some ships were moved.");
    dealt_ |= decks_among(editor_.placed()) - before;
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

std::optional<Piece> PlacementScene::preview() const {
    return cursor_ ? editor_.preview(*cursor_) : std::nullopt;
}

}  // namespace seabattle::ui
