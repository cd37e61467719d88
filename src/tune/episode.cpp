#include "tune/episode.hpp"

#include <algorithm>
#include <functional>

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

std::array<float, 3> forecast_for(Cell cell, const Observation& seen,
                                  const ai::Prejudice& prejudice, const ai::Census& census) {
    std::array<float, 3> chances{1, 0, 0};
    for (const auto& [ship, chance] : prejudice.applied_to(seen, census.prospects)) {
        if (ship.covers(cell)) {
            const bool last = (ship.cells() - seen.hits()).size() == 1;
            const Outcome outcome =
                last ? Answer::sinking(seen.rules(), ship).outcome : Outcome::hit;
            chances.at(static_cast<std::size_t>(outcome)) += static_cast<float>(chance);
            chances.front() -= static_cast<float>(chance);
        }
    }
    return chances;
}

}  // namespace

Episode play_episode(const Rules& rules, ai::Effort effort, const ai::Prejudice& prejudice,
                     const ai::Network& network, const Fleet& fleet, Random& random) {
    Episode episode;
    for (Observation seen{rules};;) {
        const ai::Outlook outlook{seen, prejudice, ai::take_census(seen, effort, random)};
        const ai::Survey survey{seen, outlook};
        if (outlook.live.empty() || seen.hits().size() + 1 == rules.decks()) {
            episode.remainder = shots_for_last_deck(survey, outlook.live);
            return episode;
        }
        Decision decision{{survey, outlook.stance}};
        const ai::Dilemma& dilemma = decision.dilemma;
        std::vector<float> scores(dilemma.cells.size());
        decision.units.resize(scores.size());
        network.run(dilemma.board, dilemma.features, scores, decision.units);
        decision.policy = ai::softmax(scores, 1);
        decision.chosen = ai::draw_index(decision.policy, random);

        const Cell cell = dilemma.cells[decision.chosen];
        // From a second census: the first overrates the very cell that it led to.
        decision.forecast =
            forecast_for(cell, seen, prejudice, ai::take_census(seen, effort, random));
        seen.record({cell, answer_shot(rules, fleet, seen.hits(), cell)});
        decision.outcome = static_cast<std::size_t>(seen.shots().back().answer.outcome);
        episode.decisions.push_back(std::move(decision));
    }
}

}  // namespace seabattle::tune
