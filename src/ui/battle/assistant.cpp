#include "ui/battle/assistant.hpp"

#include <algorithm>

#include "ui/analysis/shot_drawing.hpp"
#include "ui/board/heat_map.hpp"

namespace seabattle::ui {

void Assistant::grade(const Observation& seen, const Arms& arms, const Called& call) {
    graded_.reset();
    grading_.emplace(os::one_step([seen, arms, call] {
        const std::vector<review::Judgement> all =
            review::judge_call(seen, review::assess(seen), arms, call);
        const auto worst = std::ranges::max_element(all, {}, &review::Judgement::waste);
        const Cell cell = call.strike
                              ? call.strike->cell
                              : call.cells.at(static_cast<std::size_t>(worst - all.begin()));
        return Finding{cell, *worst, {}, call.strike};
    }));
}

std::optional<Assistant::Finding> Assistant::finding(const Observation& seen) const {
    const bool hinting = advice_ && advice_->answers == seen.answers() && advice_->reason;
    return hinting ? advice_.value().reason : graded_;
}

bool Assistant::busy(const Observation& seen) const {
    const std::size_t now = seen.answers();
    const bool current = advice_ && advice_->answers == now;
    const bool hint_due = hint_for_ == now && (!current || advice_->shots == 0);
    return task_ || grading_ || (!seen.all_sunk() && (hint_due || (heat_shown_ && !current)));
}

std::optional<Assistant::Finding> Assistant::update(const Observation& seen, int shots,
                                                    const Arms& arms) {
    if (const std::optional<Finding> graded = grading_ ? grading_->poll() : std::nullopt) {
        graded_ = graded;
        grading_.reset();
    }
    std::optional<Finding> hinted;
    if (std::optional<Advice> advice = task_ ? task_->poll() : std::nullopt) {
        advice_ = std::move(advice);
        task_.reset();
        if (advice_->answers == seen.answers() && !advice_->hint.empty()) {
            hinted = advice_->reason;
        }
    }
    if (!task_ && !grading_ && busy(seen)) {
        const int wanted = hint_for_ == seen.answers() ? shots : 0;
        task_.emplace(os::one_step([seen, wanted, arms] {
            const review::Assessment assessment = review::assess(seen);
            Advice advice{seen.answers(), wanted, assessment.heat};
            const auto strike =
                wanted > 0 ? review::strike_to_make(seen, assessment, arms) : std::nullopt;
            advice.hint =
                strike ? std::vector{strike->cell} : review::hint(seen, assessment, wanted);
            if (!advice.hint.empty()) {
                advice.reason = {
                    advice.hint.front(),
                    review::judge_call(seen, assessment, arms, {advice.hint, strike}).front(),
                    advice.hint, strike};
            }
            return advice;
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
    const bool shown = heat_shown_ && advice_ && advice_->answers == seen.answers();
    return shown && seen.unmarked().contains(cell) ? std::optional{advice_.value().heat[cell]}
                                                   : std::nullopt;
}

void Assistant::draw_under(Frame& frame, const BoardLayout& layout, const Observation& seen) const {
    // The last map stays up for the moment that the next one takes, so that it does not flicker.
    if (heat_shown_ && advice_) {
        draw_heat_map(frame, layout, advice_->heat, seen.rules().board() - seen.unmarked());
    }
    if (!advice_ || advice_->answers != seen.answers() || !advice_->reason) {
        return;
    }
    draw_grounds(frame, layout, seen, advice_->reason->judgement.reason);
    for (const Cell cell : advice_->hint) {
        frame.add(Fill{layout.box(cell), Colour::card, 0.8F});
        frame.add(Sprite{"star", layout.box(cell).scaled(0.9F), Colour::green});
    }
}

void Assistant::draw_over(Frame& frame, const BoardLayout& layout, const Observation& seen,
                          std::optional<Cell> aim) const {
    if (!advice_ || advice_->answers != seen.answers()) {
        return;
    }
    if (heat_shown_ && aim && seen.unmarked().contains(*aim)) {
        draw_heat_tag(frame, layout, advice_->heat, *aim);
    }
}

}  // namespace seabattle::ui
