#include "review/gunnery.hpp"

#include <algorithm>

#include "ai/arms/gunner.hpp"
#include "ai/deductions.hpp"

namespace seabattle::review {
namespace {

Grounds praise_of(const Observation& seen, const Strike& strike) {
    Grounds grounds{.kind = Grounds::Kind::sound_strike, .strike = strike};
    for (const Cell cell : seen.targets_of(strike)) {
        grounds.cleared.insert(cell);
    }
    grounds.cleared &= seen.unmarked();
    return grounds;
}

/// A weapon that may be lost with a wounded ship of one's own cannot wait for that.
std::optional<Cell> wound_left_by(const Strike& strike, const Observation& seen, const Arms& arms) {
    const CellSet wounded = ai::deduce(seen).wounded;
    const bool follows = std::ranges::any_of(
        seen.targets_of(strike), [&](Cell cell) { return wounded.with_sides().contains(cell); });
    return wounded.empty() || follows || ai::is_last_chance(strike.weapon, arms)
               ? std::nullopt
               : std::optional{wounded.first()};
}

Judgement judge_strike(const Observation& seen, const Assessment& assessment, const Arms& arms,
                       const Strike& strike) {
    // The worth of a strike is a rough figure, and a large one beside that of a shot.
    constexpr double kLeeway = 0.25;
    constexpr double kShotsInAStrike = 2;
    const ai::StrikeWorth worth{seen, assessment.evaluation.census()};
    const ai::Prospect best = ai::prospect_of(strike.weapon, seen, arms, worth).value();
    const double margin = kLeeway * (1 + std::max(best.worth, 0.0));
    const double misplaced = std::max(best.worth - worth.of(strike) - margin, 0.0);
    const double ill_timed = std::max(-best.gain() - kLeeway, 0.0);
    const Grade grade = grade_of((misplaced + ill_timed) / kShotsInAStrike);
    const std::vector<Cell> plain = hint(seen, assessment, 1);
    if (const std::optional<Cell> wound = wound_left_by(strike, seen, arms);
        wound && grade < Grade::inaccurate && !plain.empty()) {
        return {Grade::inaccurate,
                {Grounds::Kind::left_wounded, wound},
                misplaced + ill_timed + kWasteOfStraying,
                plain.front()};
    }
    if (grade == Grade::best || plain.empty()) {
        return {Grade::best, praise_of(seen, strike)};
    }
    if (misplaced >= ill_timed && best.worth > 0) {
        return {grade,
                {.kind = Grounds::Kind::misplaced_strike, .strike = best.strike},
                misplaced + ill_timed,
                best.strike.cell};
    }
    return {grade,
            {best.worth > 0 ? Grounds::Kind::early_strike : Grounds::Kind::needless_strike},
            misplaced + ill_timed,
            plain.front()};
}

/// To put a strike off costs little at first, and more as the open cells run out.
double waste_of_delay(const Observation& seen, const ai::Prospect& prospect) {
    constexpr double kAtTheEnd = 0.25;
    constexpr double kMost = 0.45;
    const auto ships = static_cast<double>(seen.rules().fleet.size());
    const double sunk = 1 - static_cast<double>(seen.afloat().size()) / ships;
    return std::min(kAtTheEnd * sunk * sunk * prospect.gain(), kMost);
}

std::optional<ai::Prospect> prospect_in(const Observation& seen, const Assessment& assessment,
                                        const Arms& arms) {
    if (!arms.any() || assessment.rough) {
        return std::nullopt;
    }
    const ai::StrikeWorth worth{seen, assessment.evaluation.census()};
    return ai::Gunner::patient().choose(seen, arms, worth, nullptr);
}

}  // namespace

std::optional<Strike> strike_to_make(const Observation& seen, const Assessment& assessment,
                                     const Arms& arms) {
    const std::optional<ai::Prospect> prospect = prospect_in(seen, assessment, arms);
    return prospect ? std::optional{prospect->strike} : std::nullopt;
}

std::vector<Judgement> judge_call(const Observation& seen, const Assessment& assessment,
                                  const Arms& arms, const Called& call) {
    if (call.strike) {
        return {assessment.rough ? Judgement{Grade::ungraded, {Grounds::Kind::too_few_samples}}
                                 : judge_strike(seen, assessment, arms, *call.strike)};
    }
    std::vector<Judgement> judgements = judge(seen, assessment, call.cells);
    if (const std::optional<ai::Prospect> prospect = prospect_in(seen, assessment, arms)) {
        Judgement& shot = judgements.front();
        const double delay = waste_of_delay(seen, *prospect);
        if (delay > shot.waste && grade_of(delay) != Grade::best) {
            shot = {grade_of(delay),
                    {.kind = Grounds::Kind::idle_weapon, .strike = prospect->strike},
                    delay,
                    prospect->strike.cell};
        }
    }
    return judgements;
}

}  // namespace seabattle::review
