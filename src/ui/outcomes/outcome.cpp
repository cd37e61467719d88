#include "ui/outcomes/outcome.hpp"

#include <utility>

namespace seabattle::ui {

void Effects::report(SceneOutcome outcome) {
    outcomes_.push_back(std::make_shared<SceneOutcome>(std::move(outcome)));
}

void Effects::close() {
    report(Close{});
}

std::vector<SceneOutcome> Effects::take_outcomes() {
    std::vector<SceneOutcome> taken;
    for (const std::shared_ptr<SceneOutcome>& outcome : std::exchange(outcomes_, {})) {
        taken.push_back(std::move(*outcome));
    }
    return taken;
}

Action reporting(SceneOutcome outcome) {
    return [outcome = std::move(outcome)](Effects& effects) { effects.report(outcome); };
}

}  // namespace seabattle::ui
