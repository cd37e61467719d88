#include "ui/house_rules/rules_preview.hpp"

#include <algorithm>
#include <utility>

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

void RulesPreview::draw(Frame& frame, const Session& session, Box area, std::string words,
                        Colour colour) const {
    const bool stacked = area.h > 11;
    const float side = stacked ? std::min(area.h - 4.6F, 9.0F) : std::min(area.h, 5.8F);
    const Box slot = stacked ? area.cut_top(side, 0.6F) : area.cut_left(side, 0.5F).top_part(side);
    frame.add(Text{std::move(words), area, stacked ? kBody : kSmall, Align::top, colour});
    if (!latest_) {
        return;
    }
    const BoardLayout layout =
        BoardLayout::within(Box::around(slot.centre(), side, side), latest_->rules.size);

    if (frame.page.tall) {
        draw_squares(frame, layout);
    } else {
        // The page keeps its own ruling, so that it does not jump with every change of size.
        const Paper paper = frame.paper;
        draw_grid(frame, layout, Coordinates{session, layout.size});
        frame.paper = paper;
    }
    draw_board(frame, layout, {Observation{latest_->rules}, latest_->fleet}, {});
    if (!latest_->fleet) {
        frame.add(Sprite{"forbidden", Box::around(slot.centre(), 2.5F, 2.5F), Colour::red});
    }
}

}  // namespace seabattle::ui
