#include "tune/episode.hpp"

#include <algorithm>
#include <functional>

#include "ai/admiral/survey.hpp"
#include "ai/admiral/whim.hpp"

namespace seabattle::tune {
namespace {

float shots_for_last_deck(const ai::Survey& survey, const CellSet& live) {
    std::vector<double> chances;
    for (const Cell cell : live) {
        chances.push_back(survey.deck_chance(cell));
    }
    std::ranges::sort(chances, std::greater{});
    double shots = 0;
    for (std::size_t index = 0; index < chances.size(); ++index) {
        shots += static_cast<double>(index + 1) * chances[index];
    }
    return static_cast<float>(shots);
}

/// None is quite 0, since a correction multiplies it.
ByOutcome odds_of(double deck, double share_that_sinks) {
    return {static_cast<float>(std::max(1 - deck, 0.0) + 1e-3),
            static_cast<float>(deck * (1 - share_that_sinks) + 1e-4),
            static_cast<float>(deck * share_that_sinks + 1e-5)};
}

void read_position(Decision& decision, const Bout& bout, const Crew& crew) {
    ai::Picture& picture = decision.picture;
    decision.actor.board = picture.board;
    decision.actor.thoughts = crew.actor.run(picture);
    for (const ai::Family family : ai::kFamilyWords.values()) {
        picture.board[kFirstFamilyFeature + static_cast<std::size_t>(family)] =
            family == bout.family ? 2 : 0;
    }
    decision.critic.board = picture.board;
    decision.critic.thoughts = crew.critic.run(picture);
}

void note_cells(Decision& decision, const Observation& seen, const Bout& bout,
                const ai::Outlook& outlook, const ai::Survey& survey) {
    const bool announced = seen.rules().sinking != Sinking::silent;
    // These families are nearer to the plain census than to Admiral's guess at a stranger.
    const bool plain = bout.family == ai::Family::uniform || bout.family == ai::Family::sequential;
    for (const Cell cell : decision.picture.cells) {
        if (survey.candidates().contains(cell)) {
            decision.candidates.push_back(decision.truth.size());
        }
        const double deck = survey.deck_chance(cell);
        const double sinks =
            announced ? std::min(survey.sinking_chance(cell) / (deck + 1e-9), 1.0) : 0;
        decision.actor.odds.push_back(odds_of(deck, sinks));
        decision.critic.odds.push_back(odds_of(plain ? outlook.uniform[cell] : deck, sinks));
        decision.truth.push_back(
            bout.fleet.cells().contains(cell)
                ? answer_shot(seen.rules(), bout.fleet, seen.hits(), cell).outcome
                : Outcome::miss);
    }
}

}  // namespace

Episode play_episode(const Rules& rules, const Bout& bout, const Crew& crew, Random& random) {
    Episode episode;
    for (Observation seen{rules};;) {
        const ai::Outlook outlook{seen, bout.prejudice, ai::take_census(seen, crew.effort, random)};
        const ai::Survey survey{seen, outlook};
        if (outlook.live.empty() || survey.one_deck_left()) {
            episode.remainder = shots_for_last_deck(survey, outlook.live);
            return episode;
        }
        Decision& decision = episode.decisions.emplace_back(Decision{survey.picture()});
        read_position(decision, bout, crew);
        note_cells(decision, seen, bout, outlook, survey);

        std::vector<float> scores;
        scores.reserve(decision.candidates.size());
        for (const std::size_t candidate : decision.candidates) {
            scores.push_back(decision.actor.thoughts.outputs[candidate].front());
        }
        ai::Whim whim = ai::whim_for(seen, outlook.stance.state);
        whim.temperature = std::max(whim.temperature, crew.temperature);
        decision.policy = whim.chances(scores);
        decision.chosen = decision.candidates[ai::draw_index(decision.policy, random)];
        const Cell cell = decision.picture.cells[decision.chosen];
        seen.record({cell, answer_shot(rules, bout.fleet, seen.hits(), cell)});
    }
}

}  // namespace seabattle::tune
