#include "ui/battle/pause_card.hpp"

#include <memory>
#include <utility>

#include "ui/draw/decor.hpp"
#include "ui/flow.hpp"
#include "ui/menus/help_scene.hpp"
#include "ui/menus/question.hpp"
#include "ui/menus/settings_card.hpp"

namespace seabattle::ui {
namespace {

constexpr Box kPauseCard{9, 3.8F, 10, 12.2F};
constexpr Box kPauseButton{10, 8.6F, 8, 1.3F};
constexpr float kPauseGap = 0.4F;

}  // namespace

PauseCard::PauseCard(Session& session, Action resign)
    : Scene(session), resign_(std::move(resign)) {}

Controls PauseCard::controls() {
    return {
        {.id = "resume",
         .box = {kPauseButton.x, 6.5F, kPauseButton.w, 1.7F},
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
         .label = tr("Main menu"),
         .icon = "icon-door",
         .press = [this](Effects& effects) { leave(effects); }},
    };
}

void PauseCard::leave(Effects& effects) {
    const Action to_menu = [this](Effects& then) { then.go(main_menu(session())); };
    if (resign_) {
        effects.open(ask(session(), {tr("Leave the battle?"), tr("This game will be thrown away."),
                                     tr("Leave"), to_menu}));
    } else {
        to_menu(effects);
    }
}

void PauseCard::draw(Frame& frame, Seconds /*ahead*/) const {
    draw_card(frame, kPauseCard, tr("Paused"));
}

}  // namespace seabattle::ui
