#include "ui/battle/assistant.hpp"

#include "ui/board/heat_map.hpp"

namespace seabattle::ui {

bool Assistant::busy(const Observation& seen) const {
    const std::size_t now = seen.shots().size();
    const bool current = advice_ && advice_->after_shots == now;
    const bool hint_due = hint_for_ == now && (!current || advice_->shots == 0);
    return task_ || (!seen.all_sunk() && (hint_due || (heat_shown_ && !current)));
}

std::optional<Cell> Assistant::update(const Observation& seen, int shots) {
    std::optional<Cell> hinted;
    if (std::optional<Advice> advice = task_ ? task_->poll() : std::nullopt) {
        advice_ = std::move(advice);
        task_.reset();
        if (advice_->after_shots == seen.shots().size() && !advice_->hint.empty()) {
            hinted = advice_->hint.front();
        }
    }
    if (!task_ && busy(seen)) {
        const int wanted = hint_for_ == seen.shots().size() ? shots : 0;
        task_.emplace(os::one_step([seen, wanted] {
            return Advice{seen.shots().size(), wanted, review::heat_map(seen),
                          wanted > 0 ? review::hint(seen, wanted) : std::vector<Cell>{}};
        }));
    }
    return hinted;
}

void Assistant::reset() {
    task_.reset();
    advice_.reset();
    hint_for_.reset();
}

std::optional<double> Assistant::chance_at(const Observation& seen, Cell cell) const {
    const bool shown = heat_shown_ && advice_ && advice_->after_shots == seen.shots().size();
    return shown && seen.unmarked().contains(cell) ? std::optional{advice_.value().heat[cell]}
                                                   : std::nullopt;
}

void Assistant::draw_heat(Frame& frame, const BoardLayout& layout, const Observation& seen) const {
    // The last map stays up for the moment that the next one takes, so that it does not flicker.
    if (heat_shown_ && advice_) {
        draw_heat_map(frame, layout, advice_->heat, seen.rules().board() - seen.unmarked());
    }
}

void Assistant::draw_advice(Frame& frame, const BoardLayout& layout, const Observation& seen,
                            std::optional<Cell> aim) const {
    if (!advice_ || advice_->after_shots != seen.shots().size()) {
        return;
    }
    for (const Cell cell : advice_->hint) {
        frame.add(Fill{layout.box(cell), Colour::marker, 0.8F});
        frame.add(Sprite{"star", layout.box(cell).scaled(0.9F), Colour::green});
    }
    if (heat_shown_ && aim && seen.unmarked().contains(*aim)) {
        draw_heat_tag(frame, layout, advice_->heat, *aim);
    }
}

}  // namespace seabattle::ui
