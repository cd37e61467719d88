#include "ui/battle/watching.hpp"

#include "ui/scene/buttons.hpp"

namespace seabattle::ui {

lay::Node Watching::toolbar(const Ambient& ambient, const Action& hurry) {
    const Strings& strings = ambient.strings();
    const lay::Node hold = Control{.id = "hold",
                                   .icon = moves_allowed_ ? "icon-play" : "icon-pause",
                                   .tip = strings.tr("Stop or go on"),
                                   .shortcut = Command::select,
                                   .press = [this](Effects&) {
                                       moves_allowed_ =
                                           moves_allowed_ ? std::nullopt : std::optional{0};
                                   }};
    const lay::Node step = Control{.id = "step",
                                   .icon = "icon-step",
                                   .tip = strings.tr("One move"),
                                   .shortcut = Command::step,
                                   .press = [this, hurry](Effects& effects) {
                                       hurry(effects);
                                       moves_allowed_ = 1;
                                   }};
    Control pace = pace_choice(ambient, pace_);
    pace.label.clear();
    pace.tip = strings.tr("Speed of the animation");
    const float side = ambient.page.target();
    return lay::row({hold.width(side), step.width(side), lay::Node{pace}.share()}).gap(0.2F);
}

void Watching::count_move() {
    if (moves_allowed_) {
        --*moves_allowed_;
    }
}

}  // namespace seabattle::ui
