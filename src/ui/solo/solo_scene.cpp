#include "ui/solo/solo_scene.hpp"

#include <algorithm>
#include <utility>

#include "ui/arms/rack.hpp"
#include "ui/arms/weapon_words.hpp"
#include "ui/board/board_control.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/board/board_node.hpp"
#include "ui/board/impact.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {
namespace {

constexpr Seconds kSoloImpact{0.45F};

}  // namespace

SoloScene::SoloScene(Ambient& ambient)
    : Scene(ambient),
      table_(game::Scenario::solo(Observation{Rules{}}, std::nullopt)),
      view_{Observation{Rules{}}} {}

void SoloScene::play(const game::Scenario& scenario) {
    table_ = seats::Table{scenario};
    view_ = {table_.game().seen_by(Side::home)};
    cursor_.reset();
    aimed_.reset();
    objection_.clear();
    impact_ = {};
    hand_ = {};
    show_.reset();
}

lay::Node SoloScene::view() {
    Words said = words();
    if (aimed_ && open()) {
        said.remark = tr("Tap the same cell again to confirm.");
        said.remark_colour = Colour::pencil;
    } else if (refused()) {
        said.remark = objection_;
        said.remark_colour = Colour::red;
    } else if (hand_.held()) {
        said.remark =
            hand_.laid() ? tr("Pick the same cell again to fire.") : tr("Now pick a cell.");
        said.remark_colour = Colour::pencil;
    }
    // The words have heights of their own, so that the board stays put as they change.
    const auto slot = [](const lay::Node& text) { return lay::stack({lay::space(), text}); };
    const lay::Node portrait = lay::picture(said.portrait);
    const bool roomy = page().inner().h > 27;
    const lay::Node ships =
        lay::stack({ship_list(view_, roomy ? 1 : 0.8F)}).pad(numbers_width(page()), 0, 0, 0);
    const lay::Node sea =
        lay::column({board(said.title), weapon() ? rack() : ships}).gap(0.25F).centred();
    lay::Node body;
    if (page().tall) {
        const Lettering lettering = roomy ? kBody : kSmall;
        body =
            lay::column({lay::row({portrait.width(roomy ? 2.8F : 2),
                                   slot(lay::text(said.text, lettering)).share()})
                             .height(roomy ? 6 : 4.5F),
                         sea.grow(),
                         slot(lay::text(said.remark, lettering, Align::centre, said.remark_colour))
                             .height(roomy ? 3.4F : 2.2F)})
                .gap(0);
    } else {
        const lay::Node speaker =
            lay::column(
                {portrait.height(3.4F), slot(lay::text(said.text)).height(6.4F),
                 slot(lay::text(said.remark, kBody, Align::top, said.remark_colour)).height(3.7F)})
                .gap(0.3F);
        body = lay::row({sea.width(13.4F), speaker.share()}).gap(0.8F);
    }
    return lay::bare_page(page(),
                          lay::column({lay::row({lay::title(page(), said.title).share(),
                                                 title_button().width(page().target()).snug()})
                                           .height(page().tall ? 1.7F : 2, lay::kAny)
                                           .grow(0),
                                       body.grow(), footer()})
                              .gap(0.25F));
}

lay::Node SoloScene::board(const std::string& title) {
    Control control = board_control("board", title, ambient(), view_, cursor_);
    BoardCells& cells = control.cells.value();
    cells.describe = [this, contents = cells.describe](Cell cell) {
        const std::string marks = marks_on(cell);
        return contents(cell) + (marks.empty() ? "" : ", " + marks);
    };
    if (open()) {
        control.obey = [this](Command command, Effects& effects) {
            return steer(command, effects);
        };
        cells.point = [this](Cell cell) { cursor_ = cell; };
        cells.action = tr("Pick");
        cells.typed_freely = true;
    }
    return board_node(ambient(), {.size = seen().rules().size,
                                  .control = control,
                                  .pointed = open() ? cursor_ : std::nullopt});
}

lay::Node SoloScene::rack() {
    Arms arms = arms_of(seen(), seen().rules().fleet, seen().rules().decks());
    for (const Weapon each : kWeaponWords.values()) {
        arms.charges[each] = each == weapon() ? arms.charges[each] : 0;
    }
    const Rack shown{
        seen(),      seen().rules().fleet,      arms,
        Colour::ink, open() ? &hand_ : nullptr, [this](Effects&) { objection_.clear(); }};
    return lay::row(lay::sharing(rack_places(ambient(), shown)))
        .gap(0.2F)
        .height(std::max(page().target(), 1.7F));
}

lay::Node SoloScene::footer() {
    const std::optional<Control> forward = forward_button();
    lay::Nodes buttons{forward ? lay::Node{*forward}.share() : lay::Node{}};
    const Controls icons = icon_buttons();
    const bool crowded = page().tall && icons.size() > 1;
    for (const Control& button : icons) {
        buttons.push_back(lay::Node{button}.width(page().target()));
    }
    const lay::Node onward = lay::row(buttons);
    return lay::row({lay::Node{icon_only(back_button(strings()), crowded)}.width(
                         crowded ? page().target() : 4.4F),
                     page().tall ? onward.share()
                                 : lay::row({onward.width(page().low() ? 14 : 11)})
                                       .packed(lay::Anchor::end, lay::Anchor::start)
                                       .share()})
        .height(page().target());
}

BoardLayout SoloScene::squares() const {
    return BoardLayout::within(place("board"), seen().rules().size);
}

bool SoloScene::steer(Command command, Effects& effects) {
    const BoardSize size = seen().rules().size;
    const Cell middle{(size.width - 1) / 2, (size.height - 1) / 2};
    if (const std::optional<Step> step = step_of(command)) {
        cursor_ = cursor_ ? clamped(*cursor_ + *step, size) : middle;
    } else if (hand_.obey(command)) {
        objection_.clear();
    } else if (command == Command::confirm || command == Command::select) {
        cursor_ ? choose(effects) : void(cursor_ = middle);
    } else {
        return false;
    }
    return true;
}

void SoloScene::follow(const Pointer& pointer, Effects& effects) {
    if (show_ && pointer.kind == Pointer::Kind::pressed) {
        advance_strike(show_->length(), effects);
    }
    if (!open() || pointer.kind == Pointer::Kind::cancelled) {
        return;
    }
    cursor_ = squares().cell_at(pointer.at);
    if (pointer.kind != (pointer.finger ? Pointer::Kind::released : Pointer::Kind::pressed)) {
        return;
    }
    if (!pointer.finger || weapon() || std::exchange(aimed_, cursor_) == cursor_) {
        choose(effects);
    }
}

void SoloScene::choose(Effects& effects) {
    impact_ = {};
    aimed_.reset();
    if (cursor_ && hand_.held()) {
        lay_weapon(*cursor_, effects);
    } else if (const std::optional<Cell> cell = cursor_) {
        objection_ = table_.pick(*cell) ? "" : objection_to(*cell);
        if (const Observation& now = table_.game().seen_by(Side::home); now != seen()) {
            view_ = {now};
            show_shot(now.shots().back(), effects);
        }
        refused() ? effects.play(Sound::refuse) : picked(*cell, effects);
    }
    if (ambient().device == Device::touch) {
        cursor_.reset();
    }
}

void SoloScene::lay_weapon(Cell cell, Effects& effects) {
    const Strike strike = hand_.over(cell, seen().rules().size);
    objection_.clear();
    if (!hand_.lay(cell)) {
        effects.move_on();
        effects.play(Sound::pen);
        effects.announce(name_of(strings(), Coordinates{ambient(), seen().rules().size}, strike));
    } else if (table_.strike(strike)) {
        hand_.put_away();
        show_.emplace(table_.game().log().volleys().back().findings(), seen());
        picked(cell, effects);
    } else {
        objection_ = hand_.can_turn() ? tr("It can reach more open cells. Move it, or turn it.")
                                      : tr("It can reach more open cells. Move it.");
        effects.play(Sound::refuse);
    }
}

void SoloScene::advance_strike(Seconds elapsed, Effects& effects) {
    const std::size_t landed = show_.value().advance(elapsed, effects);
    if (landed > 0) {
        view_ = {table_.game().seen_by(Side::home).after(seen().answers() + landed)};
    }
    if (show_.value().over()) {
        show_.reset();
    }
}

std::string SoloScene::objection_to(Cell cell) {
    if (!seen().unshot().contains(cell)) {
        return tr("You have already fired there.");
    }
    return tr("No ship can be there.");
}

void SoloScene::show_shot(const Shot& shot, Effects& effects) {
    impact_ = settings().less_motion ? Seconds{} : kSoloImpact;
    effects.play(sound_of(shot.answer));
    effects.announce(tr("You fire at {}. {}.",
                        Coordinates{ambient(), seen().rules().size}.name(shot.cell),
                        name_of(strings(), shot.answer)));
}

void SoloScene::tick(Effects& effects) {
    if (show_) {
        advance_strike(kTick, effects);
    }
    impact_ = std::max(impact_ - kTick, Seconds{});
}

void SoloScene::draw(Frame& frame, Seconds ahead) const {
    Scene::draw(frame, ahead);
    const BoardLayout layout = squares();
    draw_under(frame, layout);
    draw_board(frame, layout, view_, {.mark_water = marks_water()});
    draw_over(frame, layout);
    hand_.draw(frame, layout, seen(), cursor_);
    if (show_) {
        const Point below{layout.bounds().centre().x, layout.bounds().bottom() + 1};
        settings().less_motion ? show_->draw_still(frame, layout)
                               : show_->draw(frame, layout, below, ahead);
    }
    if (cursor_ && open()) {
        frame.add(Sprite{"aim", layout.box(*cursor_).scaled(1.2F), Colour::red});
    }
    if (impact_ > Seconds{}) {
        draw_impact(frame, layout, seen().shots().back(), 1 - impact_ / kSoloImpact);
    }
}

}  // namespace seabattle::ui
