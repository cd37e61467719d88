#include <algorithm>
#include <utility>

#include "ui/board/board_node.hpp"
#include "ui/fair_play/seal_card.hpp"
#include "ui/placement/favourites.hpp"
#include "ui/placement/placement_scene.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/names.hpp"

// Whatever changes its words as ships are moved has a height of its own, so the board stays put.

namespace seabattle::ui {
namespace {

/// So light that the board first takes all that it can use.
constexpr float kAfterTheBoard = 0.05F;

/// Unlike icon_only(), it leaves the control its own tip.
Control brief_or_whole(Control control, bool brief) {
    if (brief) {
        control.name = std::exchange(control.label, {});
    }
    return control;
}

}  // namespace

lay::Node PlacementScene::view() {
    if (page().low()) {
        return lay::bare_page(page(), low_view());
    }
    return lay::bare_page(page(), page().tall ? tall_view() : wide_view());
}

lay::Node PlacementScene::tall_view() {
    // A short page has no row for Test and Save, which go where an icon fits.
    const bool roomy = page().inner().h > 29;
    const lay::Node tools = button_row({turn_button(), random_button(), clear_button()});
    const lay::Node footer =
        lay::row({lay::Node{leave_button()}.width(4.4F), roomy ? lay::Node{} : judge_button(true),
                  lay::Node{start_button()}.widen()})
            .height(page().target());
    const lay::Node fleet =
        lay::column({header(), board_on_page(), advice_line(1.6F), dock(2.5F), memory_line()})
            .gap(roomy ? 0.15F : 0);
    return lay::column({fleet, tools,
                        roomy ? button_row({judge_button(), keep_button()}) : lay::Node{},
                        lay::row({roomy ? lay::Node{} : keep_button(true), favourites()}), footer})
        .gap(roomy ? page().gap() : 0.2F);
}

lay::Node PlacementScene::low_view() {
    const lay::Node side =
        lay::column({advice_line(1.7F), dock(0),
                     button_row({turn_button(), random_button(), clear_button()}),
                     button_row({judge_button(), keep_button()}), favourites(), memory_line()})
            .gap(0.3F);
    const lay::Node body = lay::row({board_on_page().width(14.5F), side.share()}).gap(1);
    return lay::column(
               {lay::column({header(), body}).gap(0),
                lay::footer(page(), leave_button(), start_button()).height(page().target())})
        .gap(0.15F);
}

lay::Node PlacementScene::wide_view() {
    const lay::Node side =
        lay::column({lay::text(tr("Dock"), kSubheading).height(1.1F).spare(), dock(3.8F),
                     button_row({turn_button()}), button_row({random_button(), clear_button()}),
                     button_row({judge_button(), keep_button()}), favourites(), memory_line()})
            .gap(0.25F);
    const lay::Node keys = lay::text(keys_in_words(), kSmall, Align::centre, Colour::pencil);
    const lay::Node footer = lay::row({lay::Node{leave_button()}.size(4.4F, page().target()),
                                       keys.share(), lay::Node{start_button()}.size(7, 1.7F)})
                                 .height(1.9F);
    return lay::column(
               {header(),
                lay::row({board_on_page().width(13).pad(1, kLettersHeight, 0, 0), side.share()})
                    .gap(2),
                advice_line(1.2F).pad(1, 0), footer})
        .gap(0.2F);
}

lay::Node PlacementScene::header() const {
    const lay::Node seal = seal_badge(ambient(), brief_.seal).width(page().tall ? 3.8F : 10);
    return lay::row({lay::title(page(), brief_.title).share(), seal})
        .height(std::max(page().target(), page().tall ? 1.8F : 2.2F));
}

lay::Node PlacementScene::board_on_page() {
    return board_node(ambient(), {.size = editor_.rules().size,
                                  .control = board(),
                                  .pointed = cursor_,
                                  .contents = [this](Frame& frame, const BoardLayout& layout) {
                                      draw_fleet(frame, layout);
                                  }});
}

lay::Node PlacementScene::dock(float least_height) const {
    return lay::canvas([this](Frame& frame, const Box& box) { draw_dock(frame, box); })
        .height(least_height, page().tall ? lay::kAny : 6.5F)
        .grow(kAfterTheBoard)
        .named("dock");
}

lay::Node PlacementScene::advice_line(float height) const {
    const Text line = advice();
    return lay::stack({lay::space(), lay::text(line.text, line.lettering, line.align, line.colour)})
        .height(height);
}

lay::Node PlacementScene::memory_line() const {
    return lay::text(memory_remark(strings(), brief_.memory), kSmall, Align::left, Colour::pencil)
        .height(0.7F);
}

lay::Node PlacementScene::button_row(lay::Nodes buttons) const {
    for (lay::Node& button : buttons) {
        button = button.share();
    }
    return lay::row(std::move(buttons)).height(page().target());
}

lay::Node PlacementScene::favourites() {
    if (!brief_.offer_favourites) {
        return {};
    }
    return favourite_fleets(ambient(), household_, editor_.rules(), editor_.fleet(),
                            [this](const Fleet& kept) {
                                clear_board();
                                editor_.set(pieces_of(kept));
                            });
}

lay::Node PlacementScene::keep_button(bool brief) {
    if (!brief_.offer_favourites) {
        return {};
    }
    return brief_or_whole(favourite_button(ambient(), household_, editor_.rules(), editor_.fleet()),
                          brief);
}

lay::Node PlacementScene::judge_button(bool brief) {
    if (brief_.coach) {
        return {};
    }
    const std::optional<Fleet> fleet = editor_.fleet();
    return brief_or_whole({.id = "verdict",
                           .label = tr("Test"),
                           .icon = "icon-magnifier",
                           .tip = tr("How well does this fleet hide from Admiral?"),
                           .enabled = fleet.has_value(),
                           .press =
                               [this, fleet](Effects& effects) {
                                   effects.report(JudgeFleet{editor_.rules(), fleet.value(),
                                                             household_.current().memory_to_use()});
                               }},
                          brief);
}

lay::Node PlacementScene::random_button() {
    // Chance would hardly ever pass the lesson.
    if (brief_.coach) {
        return {};
    }
    return Control{.id = "random",
                   .label = tr("Random"),
                   .icon = "icon-dice",
                   .selected = editor_.placed().empty() && !editor_.busy(),
                   .press = [this](Effects& effects) {
                       editor_.put_back();
                       if (editor_.fleet()) {
                           clear_board();
                       }
                       fill(effects);
                   }};
}

Control PlacementScene::turn_button() {
    const std::vector<Piece>& placed = editor_.placed();
    const bool last_turns = !editor_.sketch() && !placed.empty() &&
                            Grip{placed.back().ship, placed.back().ship.first()}.turns();
    return {.id = "turn",
            .label = tr("Rotate"),
            .icon = "icon-turn",
            .tip = tr("Turns the ship in hand, or the one placed last"),
            .enabled = editor_.held() || last_turns,
            .press = [this](Effects&) {
                complaint_.clear();
                if (editor_.held()) {
                    editor_.rotate();
                } else {
                    turn_last();
                }
            }};
}

Control PlacementScene::clear_button() {
    const bool bare = editor_.placed().empty() && !editor_.busy();
    Control button{.id = "clear",
                   .label = tr("Clear"),
                   .icon = "icon-eraser",
                   .enabled = !bare,
                   .press = [this](Effects&) { clear_board(); }};
    if (bare && !cleared_.empty()) {
        button.label = tr("Restore");
        button.icon = "icon-undo";
        button.enabled = true;
        button.press = [this](Effects&) {
            editor_.set(cleared_);
            placed_by_hand_ = true;
        };
    }
    return button;
}

Control PlacementScene::start_button() {
    const std::optional<Fleet> fleet = editor_.fleet();
    Control start{
        .id = "start",
        .kind = Control::Kind::primary,
        .label = tr("Start"),
        .enabled = fleet.has_value(),
        .press = [this, fleet](Effects& effects) {
            const CellSet decks = fleet.value().cells();
            effects.report(FleetPlaced{fleet.value(), 2 * (decks & dealt_).size() < decks.size()});
        }};
    if (const std::optional<Coaching> coached = coaching()) {
        start.label = tr("Next lesson");
        start.enabled = coached->passes;
        start.press = brief_.done;
    }
    return start;
}

Control PlacementScene::leave_button() {
    Control back = back_button(strings());
    back.shortcut.reset();
    back.press = [this](Effects& effects) { leave(effects); };
    return back;
}

}  // namespace seabattle::ui
