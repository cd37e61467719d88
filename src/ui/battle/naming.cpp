#include "ui/battle/naming.hpp"

#include <algorithm>
#include <utility>

#include "base/bad_input.hpp"
#include "rules/possibility.hpp"
#include "ui/board/coordinates.hpp"
#include "ui/kit/layout/node.hpp"

namespace seabattle::ui {
namespace {

bool some_fleet_has(Observation seen, const std::vector<Cell>& decks) try {
    for (const Cell deck : decks) {
        record_checked_naming(seen, deck);
    }
    return true;
} catch (const BadInput&) {
    return false;
}

}  // namespace

Naming::Naming(const Ambient& ambient, seats::Table& table)
    : ambient_(ambient),
      table_(table),
      side_(table.game().due().side),
      count_(table.game().due().shots),
      blind_(fleet() && !table.view()[side_].fleet),
      aim_(incoming().rules().size) {}

const std::optional<Fleet>& Naming::fleet() const {
    return table_.record().setup.sides[side_].fleet;
}

void Naming::steer(Control& board) {
    if (blind_) {
        return;
    }
    board.obey = [this](Command command, Effects& effects) {
        if (const std::optional<Step> step = step_of(command)) {
            aim_.move(*step);
        } else if (command == Command::select ||
                   (command == Command::confirm && std::ssize(aim_.picked()) < count_)) {
            pick(aim_.reveal(), effects);
        } else {
            return false;
        }
        return true;
    };
    BoardCells& cells = board.cells.value();
    cells.cursor = aim_.sight();
    cells.point = [this](Cell cell) { aim_.point_at(cell); };
    cells.action = ambient_.strings().tr("Pick");
}

void Naming::follow(const Pointer& pointer, const BoardLayout& board, Effects& effects) {
    const std::optional<Cell> cell = blind_ ? std::nullopt : board.cell_at(pointer.at);
    aim_.point_at(pointer.finger ? std::nullopt : cell);
    if (cell &&
        pointer.kind == (pointer.finger ? Pointer::Kind::released : Pointer::Kind::pressed)) {
        pick(*cell, effects);
    }
}

void Naming::pick(Cell cell, Effects& effects) {
    const Strings& strings = ambient_.strings();
    if (checking() || submitted_) {
        return;
    }
    if ((incoming().hits() | incoming().named()).contains(cell)) {
        refuse(strings.tr("That deck is known already. Pick another."), effects);
    } else if (!(fleet() ? fleet().value().cells() : incoming().unmarked()).contains(cell)) {
        refuse(strings.tr("You have no deck there."), effects);
    } else {
        if (std::ssize(aim_.picked()) == count_ && std::ranges::count(aim_.picked(), cell) == 0) {
            aim_.pick(aim_.picked().front());
        }
        aim_.pick(cell);
        complaint_.clear();
        effects.play(Sound::pen);
    }
}

void Naming::refuse(std::string reason, Effects& effects) {
    effects.announce(reason);
    effects.play(Sound::refuse);
    complaint_ = std::move(reason);
}

lay::Node Naming::buttons() {
    const Strings& strings = ambient_.strings();
    const std::vector<Cell>& picked = aim_.picked();
    const Coordinates coordinates{ambient_, incoming().rules().size};
    const lay::Node give = lay::when(
        !blind_, Control{.id = "name",
                         .kind = Control::Kind::primary,
                         .label = picked.size() == 1 && count_ == 1
                                      ? strings.tr("Name {}", coordinates.name(picked.front()))
                                      : strings.tr_as("a deck", "Name"),
                         .enabled = std::ssize(picked) == count_ && !checking() && !submitted_,
                         .press = [this](Effects&) { name_picked(); }});

    const lay::Node choose =
        lay::when(fleet().has_value(),
                  Control{.id = "choose",
                          .kind = blind_ ? Control::Kind::primary : Control::Kind::button,
                          .label = strings.tr("Choose for me"),
                          .enabled = !submitted_,
                          .press = [this](Effects&) {
                              name(ai::Computer{ai::Level::admiral}.name_decks(fleet().value(),
                                                                               incoming(), count_));
                          }});
    return lay::column({give.widen().height(0, 2.4F).grow(), choose.widen().height(0, 2.4F).grow()})
        .gap(0.15F);
}

void Naming::name_picked() {
    if (fleet()) {
        name(aim_.picked());
    } else {
        check_.emplace(os::one_step(
            [seen = incoming(), decks = aim_.picked()] { return some_fleet_has(seen, decks); }));
    }
}

void Naming::tick(Effects& effects) {
    const std::optional<bool> possible = check_ ? check_->poll() : std::nullopt;
    if (!possible) {
        return;
    }
    check_.reset();
    if (*possible) {
        name(aim_.picked());
    } else {
        aim_.take_volley();
        refuse(ambient_.strings().tr("No fleet could have a deck there. Check your sheet."),
               effects);
    }
}

void Naming::name(std::vector<Cell> decks) {
    // The game may have ended under a card.
    if (!std::exchange(submitted_, true) && table_.game().due().is(Due::Kind::name, side_)) {
        table_.submit(side_, Named{std::move(decks)});
    }
}

void Naming::draw(Frame& frame, const BoardLayout& layout, const game::BoardView& view) const {
    for (const Cell deck : view.fleet
                               ? view.fleet->cells() - view.answers.hits() - view.answers.named()
                               : CellSet{}) {
        frame.outline(layout.box(deck).inset(0.06F), Colour::flame, 0.06F);
    }
    for (const Cell deck : aim_.picked()) {
        frame.add(Sprite{"ring", layout.box(deck).scaled(1.3F), Colour::red});
    }
    if (const std::optional<Cell> cell = aim_.sight()) {
        frame.outline(layout.box(*cell), Colour::red);
    }
}

}  // namespace seabattle::ui
