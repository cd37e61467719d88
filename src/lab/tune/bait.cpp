#include "lab/tune/bait.hpp"

#include "ai/admiral/admiral.hpp"
#include "ai/admiral/credit.hpp"
#include "ai/simulation.hpp"
#include "base/bad_input.hpp"
#include "lab/attack/sleuth.hpp"
#include "lab/attack/trick_search.hpp"
#include "rules/placement.hpp"

namespace seabattle::tune {
namespace {

constexpr int kSeries = ai::Memory::kMaxGames;

/// Plays one game against this Admiral, and returns what it will remember.
using Opposition = std::function<ai::Encounter(const ai::Computer&, Random&)>;

Fleet mirrored(const Rules& rules, const Fleet& fleet, Random& random) {
    return transformed(rules, fleet, random.pick(symmetries(rules)));
}

std::vector<Fleet> tricks_against_greed(const Rules& rules, Random& random) {
    constexpr int kGames = 3'000;
    const ai::Admiral greedy{ai::Prior{rules, {}}, ai::Policy::greedy()};
    const auto play = [&](std::span<const Fleet> fleets) {
        std::vector<Observation> games;
        for (const Fleet& fleet : fleets) {
            games.push_back(ai::fire_until_sunk(rules, fleet, [&](const Observation& seen) {
                return greedy(seen, ai::full_volley(seen), random).cells;
            }));
        }
        return games;
    };
    return attack::find_tricks(rules, {}, kGames, play, random);
}

Opposition baiting_with_fleets(Bait bait, std::vector<Fleet> tricks, const Rules& rules,
                               Random& random) {
    if (bait == Bait::timed) {
        tricks = tricks_against_greed(rules, random);
    } else if (tricks.empty()) {
        throw BadInput("this bait needs a --trick");
    }
    return [=, left = opponent_named("left")](const ai::Computer& admiral, Random& dice) {
        Fleet fleet = mirrored(rules, dice.pick(tricks), dice);
        if (bait == Bait::dropped && admiral.memory.games.size() < 10) {
            fleet = left.place(rules, dice);
        } else if (bait == Bait::timed &&
                   !ai::Admiral::against(rules, admiral.memory).policy.is_greedy()) {
            fleet = random_fleet(rules, dice);
        }
        return ai::Encounter::from(ai::sink(admiral, rules, fleet), Observation{rules}, fleet);
    };
}

Opposition herding(const Rules& rules, Random& random) {
    constexpr int kExamples = 4'000;
    const auto is_greedy = [rules](const ai::Memory& memory) {
        return ai::placing_credit(rules, memory).covers_risk();
    };
    const auto read = [rules](const ai::Computer& admiral) {
        const Observation seen = ai::sink_in_reading_order(rules, admiral.place(rules));
        return ai::Encounter::from(Observation{rules}, seen, std::nullopt);
    };
    std::vector<Fleet> herded;
    for (ai::Computer admiral{ai::Level::admiral}; herded.size() < kExamples;) {
        admiral.seed = Seed{random.next()};
        if (is_greedy(admiral.memory)) {
            herded.push_back(admiral.place(rules));
            admiral.memory = random.below(20) == 0 ? ai::Memory{} : admiral.memory;
        } else {
            admiral.memory.add(read(admiral));
        }
    }
    return [=, sleuth = attack::Sleuth{rules, herded, random}](const ai::Computer& admiral,
                                                               Random& dice) {
        if (!is_greedy(admiral.memory)) {
            return read(admiral);
        }
        const auto aim = [&](const Observation& seen) { return sleuth.aim(seen, 1, dice); };
        return ai::Encounter::from(Observation{rules},
                                   ai::fire_until_sunk(rules, admiral.place(rules), aim),
                                   std::nullopt);
    };
}

}  // namespace

Estimate shots_under(Bait bait, std::span<const Fleet> tricks, const Trial& trial) {
    Random random{derive(trial.seed, "bait")};
    const Opposition opponent =
        bait == Bait::herding
            ? herding(trial.rules, random)
            : baiting_with_fleets(bait, {tricks.begin(), tricks.end()}, trial.rules, random);
    Estimate by_series;
    for (int series = 0; series < std::max(trial.games / kSeries, 2); ++series) {
        ai::Computer admiral{ai::Level::admiral};
        double shots = 0;
        for (int game = 0; game < kSeries; ++game) {
            admiral.seed = Seed{random.next()};
            const ai::Encounter played = opponent(admiral, random);
            shots += played.own_needed.value_or(0) + played.opponent_needed.value_or(0);
            admiral.memory.add(played);
        }
        by_series.add(shots / kSeries);
    }
    return by_series;
}

}  // namespace seabattle::tune
