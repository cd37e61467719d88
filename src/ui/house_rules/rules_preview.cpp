#include "ui/house_rules/rules_preview.hpp"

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

lay::Node RulesPreview::node(const Ambient& ambient, bool beside, std::string words,
                             Colour colour) const {
    const lay::Node board =
        lay::canvas([this, &ambient](Frame& frame, const Box& box) { draw(frame, ambient, box); });
    const lay::Node text =
        lay::text(std::move(words), beside ? kSmall : kBody, Align::top, colour).tight();
    if (beside) {
        return lay::row({board.size(5.8F, 5.8F).at(lay::Anchor::start, lay::Anchor::start),
                         text.widen()})
            .gap(0.5F)
            .grow();
    }
    // The words keep room for the longest, so that the board keeps its size as they change.
    const float coordinates = ambient.page.tall ? 0 : 1;
    return lay::column({board.height(0, 9).grow(10), text.height(4, lay::kAny).grow(0.1F)})
        .gap(0.5F)
        .pad(coordinates, coordinates, 0, 0);
}

void RulesPreview::draw(Frame& frame, const Ambient& ambient, const Box& slot) const {
    if (!latest_) {
        return;
    }
    const BoardLayout layout = BoardLayout::within(slot, latest_->rules.size);

    if (frame.page.tall) {
        draw_squares(frame, layout);
    } else {
        // The page keeps its own ruling, so that it does not jump with every change of size.
        const Paper paper = frame.paper;
        draw_grid(frame, layout, Coordinates{ambient, layout.size});
        frame.paper = paper;
    }
    draw_board(frame, layout, {Observation{latest_->rules}, latest_->fleet}, {});
    if (!latest_->fleet) {
        frame.add(Sprite{"forbidden", Box::around(slot.centre(), 2.5F, 2.5F), Colour::red});
    }
}

}  // namespace seabattle::ui
