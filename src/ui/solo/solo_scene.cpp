#include "ui/solo/solo_scene.hpp"

#include <algorithm>
#include <utility>

#include "ui/board/board_control.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/board/impact.hpp"
#include "ui/board/ship_row.hpp"
#include "ui/kit/draw/decor.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {
namespace {

constexpr Seconds kSoloImpact{0.45F};

struct SoloLayout {
    BoardLayout board;
    Box ships;
    Box portrait;
    Box text;
    Box remark;
};

SoloLayout lay_out_solo(const Page& page, BoardSize size) {
    SoloLayout layout;
    Box rest = page.parts().body;
    Box slot;
    if (page.tall) {
        const bool roomy = rest.h > 23;
        layout.text = rest.cut_top(roomy ? 6 : 4.5F, 0.9F);
        layout.portrait = layout.text.cut_left(roomy ? 2.8F : 2, 0.3F);
        layout.remark = rest.cut_bottom(roomy ? 3.4F : 2.2F, 0.1F);
        layout.ships = rest.cut_bottom(roomy ? 1 : 0.7F, 0.3F).right_part(rest.w - 0.7F);
        slot = rest.right_part(rest.w - 0.7F);
    } else {
        Box left = rest.cut_left(13.4F, 0.8F);
        left.cut_left(0.9F);
        left.cut_top(0.9F);
        layout.ships = left.cut_bottom(1, 0.4F);
        slot = left;
        layout.portrait = rest.cut_top(3.4F, 0.3F);
        layout.text = rest.cut_top(6.4F, 0.3F);
        layout.remark = rest;
    }
    const float side = std::min(layout.portrait.w, layout.portrait.h);
    layout.portrait = Box::around(layout.portrait.centre(), side, side);
    layout.board = BoardLayout::within(slot, size);
    return layout;
}

}  // namespace

SoloScene::SoloScene(Session& session)
    : Scene(session),
      table_(game::Scenario::solo(Observation{Rules{}}, std::nullopt)),
      view_{Observation{Rules{}}} {}

void SoloScene::play(const game::Scenario& scenario) {
    table_ = seats::Table{scenario};
    view_ = {table_.game().seen_by(Side::home)};
    cursor_.reset();
    aimed_.reset();
    objection_.clear();
    impact_ = {};
}

Controls SoloScene::controls() {
    Control board = board_control("board", words().title, session(),
                                  lay_out_solo(page(), seen().rules().size).board, view_, cursor_);
    BoardCells& cells = board.cells.value();
    cells.describe = [this, contents = cells.describe](Cell cell) {
        const std::string marks = marks_on(cell);
        return contents(cell) + (marks.empty() ? "" : ", " + marks);
    };
    if (open()) {
        board.obey = [this](Command command, Effects& effects) { return steer(command, effects); };
        cells.point = [this](Cell cell) { cursor_ = cell; };
        cells.action = tr("Pick");
        cells.typed_freely = true;
    }
    Controls controls{board};
    Box place = page().long_forward();
    if (std::optional<Control> icon = icon_button()) {
        icon->box = place.cut_right(page().button(), page().gap());
        controls.push_back(std::move(*icon));
    }
    if (std::optional<Control> forward = forward_button()) {
        forward->box = place;
        controls.push_back(std::move(*forward));
    }
    controls.push_back(in_box(page().parts().back, back_button(session())));
    return controls;
}

bool SoloScene::steer(Command command, Effects& effects) {
    const BoardSize size = seen().rules().size;
    const Cell middle{(size.width - 1) / 2, (size.height - 1) / 2};
    if (const std::optional<Step> step = step_of(command)) {
        cursor_ = cursor_ ? clamped(*cursor_ + *step, size) : middle;
    } else if (command == Command::confirm || command == Command::select) {
        cursor_ ? choose(effects) : void(cursor_ = middle);
    } else {
        return false;
    }
    return true;
}

void SoloScene::follow(const Pointer& pointer, Effects& effects) {
    if (!open() || pointer.kind == Pointer::Kind::cancelled) {
        return;
    }
    cursor_ = lay_out_solo(page(), seen().rules().size).board.cell_at(pointer.at);
    if (pointer.kind != (pointer.finger ? Pointer::Kind::released : Pointer::Kind::pressed)) {
        return;
    }
    if (!pointer.finger || std::exchange(aimed_, cursor_) == cursor_) {
        choose(effects);
    }
}

void SoloScene::choose(Effects& effects) {
    impact_ = {};
    aimed_.reset();
    if (const std::optional<Cell> cell = cursor_) {
        objection_ = table_.pick(*cell) ? "" : objection_to(*cell);
        if (const Observation& now = table_.game().seen_by(Side::home); now != seen()) {
            view_ = {now};
            show_shot(now.shots().back(), effects);
        }
        refused() ? effects.play(Sound::refuse) : picked(*cell, effects);
    }
    if (session().device == Device::touch) {
        cursor_.reset();
    }
}

std::string SoloScene::objection_to(Cell cell) {
    if (!seen().unshot().contains(cell)) {
        return tr("You have already fired there.");
    }
    return tr("No ship can be there.");
}

void SoloScene::show_shot(const Shot& shot, Effects& effects) {
    const auto& [cell, answer] = shot;
    impact_ = settings().less_motion ? Seconds{} : kSoloImpact;
    effects.play(sound_of(answer));
    effects.announce(tr("You fire at {}. {}.",
                        Coordinates{session(), seen().rules().size}.name(cell),
                        name_of(strings(), answer)));
}

void SoloScene::tick(Effects& /*effects*/) {
    impact_ = std::max(impact_ - kTick, Seconds{});
}

void SoloScene::draw(Frame& frame, Seconds /*ahead*/) const {
    const SoloLayout layout = lay_out_solo(page(), seen().rules().size);
    Words said = words();
    if (aimed_ && open()) {
        said.remark = tr("Tap the same cell again to confirm.");
        said.remark_colour = Colour::pencil;
    } else if (refused()) {
        said.remark = objection_;
        said.remark_colour = Colour::red;
    }
    const std::optional<Cell> sight = open() ? cursor_ : std::nullopt;
    draw_title(frame, said.title);
    frame.add(Sprite{said.portrait, layout.portrait});
    frame.add(Text{said.text, layout.text, page().tall && layout.text.h < 5 ? kSmall : kBody});
    draw_grid(frame, layout.board, Coordinates{session(), layout.board.size}, sight);
    draw_under(frame, layout.board);
    draw_board(frame, layout.board, view_, {.mark_water = marks_water()});
    draw_over(frame, layout.board);
    draw_ship_list(frame, layout.ships, view_);
    if (sight) {
        frame.add(Sprite{"aim", layout.board.box(*sight).scaled(1.2F), Colour::red});
    }
    if (impact_ > Seconds{}) {
        const Shot& last = seen().shots().back();
        draw_impact(frame, layout.board, last, 1 - impact_ / kSoloImpact);
    }
    frame.add(Text{said.remark, layout.remark, page().tall && layout.remark.h < 3 ? kSmall : kBody,
                   page().tall ? Align::centre : Align::top, said.remark_colour});
}

}  // namespace seabattle::ui
