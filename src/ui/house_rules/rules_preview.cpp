#include "ui/house_rules/rules_preview.hpp"

#include "ui/board/board_drawing.hpp"

namespace seabattle::ui {

void RulesPreview::update(const Rules& rules) {
    if (std::optional<Trial> trial = task_ ? task_->poll() : std::nullopt) {
        latest_ = std::move(trial);
        task_.reset();
    }
    if (!task_ && !fit(rules)) {
        task_.emplace(os::one_step([rules] {
            Trial trial{rules, fit_of(rules)};
            if (trial.fit == Fit::fits) {
                Random random{Seed{}};
                trial.fleet = random_fleet(rules, random);
            }
            return trial;
        }));
    }
}

std::optional<Fit> RulesPreview::fit(const Rules& rules) const {
    return latest_ && latest_->rules == rules ? std::optional{latest_->fit} : std::nullopt;
}

void RulesPreview::draw(Frame& frame, const Session& session, const Box& slot) const {
    if (!latest_) {
        return;
    }
    const BoardLayout layout = BoardLayout::within(slot, latest_->rules.size);

    // The page keeps its own ruling, so that it does not jump with every change of size.
    const Paper paper = frame.paper;
    draw_grid(frame, layout, Coordinates{session, layout.size});
    frame.paper = paper;
    draw_board(frame, layout, {Observation{latest_->rules}, latest_->fleet}, {});
    if (!latest_->fleet) {
        frame.add(Sprite{"forbidden", Box::around(slot.centre(), 2.5F, 2.5F), Colour::red});
    }
}

}  // namespace seabattle::ui
