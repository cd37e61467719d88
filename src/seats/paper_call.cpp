#include "seats/paper_call.hpp"

#include <utility>

#include "rules/possibility.hpp"

namespace seabattle::seats {

PaperCall::PaperCall(Observation seen, Called call, std::span<const Shot> standing)
    : before_(std::move(seen)), seen_(before_), call_(std::move(call)) {
    start_over(standing);
}

void PaperCall::start_over(std::span<const Shot> standing) {
    seen_ = before_;
    if (call_.strike && !is_radar()) {
        seen_.record_use(*call_.strike, 0);
    }
    for (const Shot& shot : standing) {
        if (is_radar() || shot.cell != asked() || is_last(shot.answer) ||
            (call_.strike && shot.answer.outcome == Outcome::nearby)) {
            break;
        }
        seen_.record({shot.cell, shot.answer, call_.strike.has_value()});
    }
    begin_check();
}

std::span<const Shot> PaperCall::answered() const {
    return std::span{seen_.shots()}.subspan(before_.shots().size());
}

Cell PaperCall::asked() const {
    return is_radar() ? call_.strike.value().cell : call_.cells.at(answered().size());
}

void PaperCall::begin_check() {
    verdict_ = {};
    check_.emplace(os::one_step([seen = seen_, cell = asked(), strike = call_.strike] {
        Verdict verdict;
        if (strike && strike->weapon == Weapon::radar) {
            verdict.counts = possible_counts(seen, *strike);
        } else {
            verdict.possible = possible_answers(seen, cell, strike.has_value());
        }
        if (verdict.possible.empty() && verdict.counts.empty()) {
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

bool PaperCall::is_last(const Answer& answer) const {
    return answered().size() + 1 == call_.cells.size() ||
           (call_.strike && stops(call_.strike->weapon, answer));
}

bool PaperCall::ends_the_game(const Answer& answer) const {
    const int hits = seen_.hits().size() + (answer.struck() ? 1 : 0);
    return is_last(answer) && hits == rules().decks();
}

std::optional<std::vector<Answer>> PaperCall::answer(const Answer& answer) {
    if (!is_last(answer)) {
        seen_.record({asked(), answer, call_.strike.has_value()});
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
    const std::span<const Shot> kept = answered().first(answers - before_.answers());
    start_over(std::vector(kept.begin(), kept.end()));
}

}  // namespace seabattle::seats
