#include "ui/battle/paper_call.hpp"

#include <algorithm>
#include <utility>

#include "rules/bad_input.hpp"
#include "rules/fleet_search.hpp"

namespace seabattle::ui {

PaperCall::PaperCall(Observation seen, std::vector<Cell> cells)
    : seen_(std::move(seen)), shots_before_(seen_.shots().size()), cells_(std::move(cells)) {}

PaperCall PaperCall::before_last_answer(const Observation& seen, const std::vector<Shot>& shots) {
    PaperCall call{seen, {}};
    for (const Shot& shot : shots) {
        call.cells_.push_back(shot.cell);
        call.seen_.record(shot);
    }
    call.undo();
    return call;
}

std::vector<Shot> PaperCall::answered() const {
    return {seen_.shots().begin() + static_cast<std::ptrdiff_t>(shots_before_),
            seen_.shots().end()};
}

std::vector<Answer> PaperCall::sinkings() const {
    const Cell cell = asked();
    std::vector<Answer> answers;
    for (const Length length : distinct(seen_.afloat())) {
        for_each_ship_within(seen_.hits() | CellSet{cell}, length, [&](const Ship& ship) {
            const Answer sunk = Answer::sinking(seen_.rules(), ship);
            if (ship.covers(cell) && std::ranges::count(answers, sunk) == 0 && with(sunk)) {
                answers.push_back(sunk);
            }
        });
    }
    return answers;
}

bool PaperCall::answer(const Answer& answer) {
    const std::optional<Observation> next = with(answer);
    seen_ = next.value_or(seen_);
    return next.has_value();
}

bool PaperCall::undo() {
    if (seen_.shots().size() == shots_before_) {
        return false;
    }
    seen_ = seen_.after(seen_.shots().size() - 1);
    return true;
}

std::optional<Observation> PaperCall::with(const Answer& answer) const {
    Observation next = seen_;
    try {
        record_checked(next, {asked(), answer});
    } catch (const BadInput&) {
        return std::nullopt;
    }
    return next;
}

}  // namespace seabattle::ui
