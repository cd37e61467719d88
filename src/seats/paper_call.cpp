#include "seats/paper_call.hpp"

#include <utility>

#include "rules/fleet_search.hpp"

namespace seabattle::seats {

PaperCall::PaperCall(Observation seen, std::vector<Cell> cells, std::span<const Shot> standing)
    : seen_(std::move(seen)), shots_before_(seen_.shots().size()), cells_(std::move(cells)) {
    for (const Shot& shot : standing) {
        if (shot.cell != asked() || answered().size() + 1 == cells_.size()) {
            break;
        }
        seen_.record(shot);
    }
    begin_check();
}

std::span<const Shot> PaperCall::answered() const {
    return std::span{seen_.shots()}.subspan(shots_before_);
}

void PaperCall::begin_check() {
    verdict_ = {};
    check_.emplace(os::one_step([seen = seen_, cell = asked()] {
        Verdict verdict{possible_answers(seen, cell)};
        if (verdict.possible.empty()) {
            verdict.dead_end = possible_prefix(seen);
        }
        return verdict;
    }));
}

void PaperCall::poll() {
    if (std::optional<Verdict> verdict = check_ ? check_->poll() : std::nullopt) {
        verdict_ = std::move(*verdict);
        check_.reset();
    }
}

std::vector<Answer> PaperCall::possible(Outcome outcome) const {
    std::vector<Answer> answers = verdict_.possible;
    std::erase_if(answers, [&](const Answer& answer) { return answer.outcome != outcome; });
    return answers;
}

bool PaperCall::ends_the_game(const Answer& answer) const {
    const int hits = seen_.hits().size() + (answer.struck() ? 1 : 0);
    return answered().size() + 1 == cells_.size() && hits == rules().decks();
}

std::optional<std::vector<Answer>> PaperCall::answer(const Answer& answer) {
    if (answered().size() + 1 < cells_.size()) {
        seen_.record({asked(), answer});
        begin_check();
        return std::nullopt;
    }
    std::vector<Answer> all;
    for (const Shot& shot : answered()) {
        all.push_back(shot.answer);
    }
    all.push_back(answer);
    return all;
}

void PaperCall::take_back_to(std::size_t answers) {
    seen_ = seen_.after(answers);
    begin_check();
}

}  // namespace seabattle::seats
