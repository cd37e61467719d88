#include "ui/battle/watching.hpp"

#include "ui/scene/buttons.hpp"

namespace seabattle::ui {

void Watching::add_controls(Controls& controls, const Session& session, Box toolbar,
                            const Action& hurry) {
    constexpr float kSpace = 0.2F;
    const Strings& strings = session.strings();
    controls.push_back({.id = "hold",
                        .box = toolbar.cut_left(toolbar.h, kSpace),
                        .icon = moves_allowed_ ? "icon-play" : "icon-pause",
                        .tip = strings.tr("Stop or go on"),
                        .shortcut = Command::select,
                        .press = [this](Effects&) {
                            moves_allowed_ = moves_allowed_ ? std::nullopt : std::optional{0};
                        }});
    controls.push_back({.id = "step",
                        .box = toolbar.cut_left(toolbar.h, kSpace),
                        .icon = "icon-step",
                        .tip = strings.tr("One move"),
                        .shortcut = Command::step,
                        .press = [this, hurry](Effects& effects) {
                            hurry(effects);
                            moves_allowed_ = 1;
                        }});
    Control pace = in_box(toolbar, pace_choice(session, pace_));
    pace.label.clear();
    pace.tip = strings.tr("Speed of the animation");
    controls.push_back(pace);
}

void Watching::count_move() {
    if (moves_allowed_) {
        --*moves_allowed_;
    }
}

}  // namespace seabattle::ui
