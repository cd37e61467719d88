#include <memory>

#include "ui/battle/battle_scene.hpp"
#include "ui/battle/game_over_scene.hpp"
#include "ui/battle/paper_desk.hpp"
#include "ui/battle/pause_card.hpp"
#include "ui/battle/table_drawing.hpp"

namespace seabattle::ui {

Controls BattleScene::controls() {
    Controls controls;
    if (kept_.on_paper()) {
        add_paper_controls(controls);
    }
    if (cast_.only_computers()) {
        remote_.add_controls(controls, session(),
                             [this](Effects& effects) { playback_.skip(effects); });
    } else {
        add_help_controls(controls);
    }
    controls.push_back({.id = "pause",
                        .box = kMenuCorner,
                        .label = tr("Menu"),
                        .icon = cast_.only_computers() ? "icon-gear" : "icon-pause",
                        .shortcut = Key::escape,
                        .press = [this](Effects& effects) { pause(effects); }});
    return controls;
}

void BattleScene::add_help_controls(Controls& controls) {
    controls.push_back(
        {.id = "hint",
         .box = kToolbar.left_part(4.3F),
         .label = tr("Hint"),
         .icon = "icon-bulb",
         .tip = tr("Admiral’s advice (H). The game counts as assisted."),
         .enabled = !cast_.level(shown_turn()) && !playback_.shooter() && !game().winner(),
         .shortcut = letter_key('h'),
         .press = [this](Effects&) {
             kept_.mark_assisted();
             assistants_[aimer()].ask_for_hint(shown_to(aimer()));
         }});
    controls.push_back({.id = "heat",
                        .box = kToolbar.left_part(kToolbar.h).moved(4.55F, 0),
                        .icon = "icon-heat",
                        .tip = tr("A map of the chances (C). The game counts as assisted."),
                        .selected = assistants_[aimer()].heat_shown(),
                        .shortcut = letter_key('c'),
                        .press = [this](Effects&) {
                            kept_.mark_assisted();
                            assistants_[aimer()].toggle_heat();
                        }});
}

void BattleScene::add_paper_controls(Controls& controls) {
    if (call_) {
        add_answer_controls(controls, session(), *call_,
                            [this](const std::optional<Answer>& given, Effects& effects) {
                                answer(given, effects);
                            });
    }
    // With silent sinkings only the person knows how many of their ships are left to fire.
    if (game().rules().sinking == Sinking::silent && sights_.home.picked() > 0) {
        controls.push_back({.id = "fire",
                            .box = kLogPanel.inset(0.6F, 0.7F),
                            .label = tr("Fire these (F)"),
                            .icon = "aim",
                            .shortcut = letter_key('f'),
                            .press = [this](Effects&) { fire_salvo(); }});
    }
    controls.push_back({.id = "undo",
                        .box = kToolbar.right_part(kToolbar.h),
                        .icon = "icon-undo",
                        .tip = tr("Take back your last answer (U)"),
                        .enabled = kept_.can_take_back() || (call_ && !call_->answered().empty()),
                        .shortcut = letter_key('u'),
                        .press = [this](Effects&) { undo_answer(); }});
}

void BattleScene::pause(Effects& effects) {
    Action resign;
    if (!cast_.only_computers() && !game().winner()) {
        resign = [this, side = aimer()](Effects& then) {
            kept_.resign(side);
            show_game_over(session(), kept_.record(), then);
        };
    }
    effects.open(std::make_unique<PauseCard>(session(), game().rules(), resign));
}

}  // namespace seabattle::ui
