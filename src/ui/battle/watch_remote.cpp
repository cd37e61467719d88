#include "ui/battle/watch_remote.hpp"

#include "ui/battle/table_drawing.hpp"
#include "ui/menus/settings_card.hpp"

namespace seabattle::ui {

void WatchRemote::add_controls(Controls& controls, Session& session, const Action& hurry) {
    const Strings& strings = session.strings();
    controls.push_back({.id = "hold",
                        .box = kToolbar.left_part(kToolbar.h),
                        .icon = moves_allowed_ ? "icon-play" : "icon-pause",
                        .tip = strings.tr("Stop or go on (Space)"),
                        .shortcut = Key::space,
                        .press = [this](Effects&) {
                            moves_allowed_ = moves_allowed_ ? std::nullopt : std::optional{0};
                        }});
    controls.push_back({.id = "step",
                        .box = kToolbar.left_part(kToolbar.h).moved(kToolbar.h + 0.25F, 0),
                        .icon = "icon-step",
                        .tip = strings.tr("One move (S)"),
                        .shortcut = letter_key('s'),
                        .press = [this, hurry](Effects& effects) {
                            hurry(effects);
                            moves_allowed_ = 1;
                        }});
    Control pace = pace_choice(session, kToolbar.right_part(4.5F));
    pace.label.clear();
    pace.tip = strings.tr("Speed of the animation");
    controls.push_back(pace);
}

void WatchRemote::count_move() {
    if (moves_allowed_) {
        --*moves_allowed_;
    }
}

}  // namespace seabattle::ui
