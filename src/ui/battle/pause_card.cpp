#include "ui/battle/pause_card.hpp"

#include <utility>

#include "ui/draw/decor.hpp"
#include "ui/flow.hpp"
#include "ui/menus/help_scene.hpp"
#include "ui/menus/question.hpp"
#include "ui/menus/settings_card.hpp"
#include "ui/text/rule_words.hpp"

namespace seabattle::ui {
namespace {

constexpr Box kPauseCard{8.5F, 2.4F, 12, 15.4F};
constexpr Box kPauseButton{10, 7.1F, 9, 1.3F};
constexpr float kPauseGap = 0.4F;

}  // namespace

PauseCard::PauseCard(Session& session, Rules rules, Action resign)
    : Scene(session), rules_(std::move(rules)), resign_(std::move(resign)) {}

Controls PauseCard::controls() {
    return {
        {.id = "resume",
         .box = {kPauseButton.x, 5, kPauseButton.w, 1.7F},
         .kind = Control::Kind::primary,
         .label = tr("Resume"),
         .shortcut = Key::escape,
         .press = &Effects::close},
        settings_button(session(), kPauseButton),
        help_button(session(), kPauseButton.row(1, kPauseGap)),
        {.id = "resign",
         .box = kPauseButton.row(2, kPauseGap),
         .label = tr("Resign"),
         .icon = "icon-flag",
         .enabled = static_cast<bool>(resign_),
         .press =
             [this](Effects& effects) {
                 effects.open(ask(session(), {tr("Resign?"), tr("The game will count as lost."),
                                              tr("Resign"), resign_}));
             }},
        {.id = "leave",
         .box = kPauseButton.row(3, kPauseGap),
         .label = resign_ ? tr("Save and leave") : tr("Main menu"),
         .icon = "icon-door",
         .press = [this](Effects& effects) { effects.go(main_menu(session())); }},
    };
}

void PauseCard::draw(Frame& frame, Seconds /*ahead*/) const {
    draw_card(frame, kPauseCard, tr("Paused"));
    frame.add(Text{description_of(strings(), rules_),
                   {9.2F, 14, 10.6F, 3.4F},
                   kSmall,
                   Align::centre,
                   Colour::pencil});
}

}  // namespace seabattle::ui
