#include "review/drills.hpp"

#include <algorithm>

#include "ai/deductions.hpp"
#include "ai/simulation.hpp"
#include "rules/placement.hpp"

namespace seabattle::review {
namespace {

bool suits(const Observation& seen, Difficulty difficulty) {
    const ai::Deductions known = ai::deduce(seen);
    if (seen.all_sunk() || known.wounded.empty() == (difficulty == Difficulty::wounded)) {
        return false;
    }
    const Choices weighed = weigh_choices(seen, assess(seen).evaluation);
    const CellSet choices =
        difficulty == Difficulty::wounded ? known.wounded.with_sides() & known.open : known.open;
    int mistakes = 0;
    for (const Cell cell : choices) {
        mistakes += grade_of(weighed.waste[cell]) > Grade::good ? 1 : 0;
    }
    if (difficulty == Difficulty::wounded) {
        return mistakes > 0;
    }
    return mistakes * 10 >= choices.size() * (difficulty == Difficulty::roomy ? 3 : 6);
}

}  // namespace

std::vector<Observation> positions_of(const game::Game& game, const Review& review,
                                      std::span<const std::size_t> shots) {
    std::vector<Observation> positions;
    if (game.rules().turn != Turn::salvo && game.rules().mines == 0 && !game.rules().arms) {
        for (const std::size_t index : shots) {
            positions.push_back(seen_before(game, review.shots[index]));
        }
    }
    return positions;
}

os::Steps<Observation> fresh_position(Difficulty difficulty, Seed seed) {
    constexpr int kMostTries = 200;
    const Rules rules;
    Random random{seed};
    for (int tries = 1;; ++tries) {
        const ai::Computer sailor{ai::Level::sailor, Seed{random.next()}};
        const Observation whole = ai::sink(sailor, rules, random_fleet(rules, random));
        const auto shots = static_cast<int>(whole.shots().size());
        const int fired = shots / 4 + random.below(shots / 2);
        Observation seen = whole.after(static_cast<std::size_t>(fired));
        if (tries == kMostTries || suits(seen, difficulty)) {
            co_return seen;
        }
        co_yield static_cast<float>(tries) / kMostTries;
    }
}

}  // namespace seabattle::review
