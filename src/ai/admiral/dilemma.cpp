#include "ai/admiral/dilemma.hpp"

#include <algorithm>

#include "ai/portable_math.hpp"

namespace seabattle::ai {

Dilemma::Dilemma(const Survey& survey, const Stance& stance)
    : cells(stance.candidates.begin(), CellSet::end()) {
    chances.reserve(cells.size());
    for (const Cell cell : cells) {
        chances.push_back(survey.deck_chance(cell));
        best_chance = std::max(best_chance, chances.back());
    }
    board = survey.features_of_board(stance.state != State::hunt, best_chance);
    features.reserve(cells.size());
    for (const Cell cell : cells) {
        features.push_back(survey.features_of(cell, best_chance));
    }
}

std::vector<float> Dilemma::scores(const Network& network, Instructions instructions) const {
    std::vector<float> outputs(cells.size());
    network.run(board, features, outputs, {}, instructions);
    return outputs;
}

std::vector<double> softmax(std::span<const float> scores, double temperature) {
    const float top = std::ranges::max(scores);
    std::vector<double> chances(scores.size());
    double total = 0;
    for (std::size_t index = 0; index < scores.size(); ++index) {
        chances[index] = portable_exp(std::max((scores[index] - top) / temperature, -60.0));
        total += chances[index];
    }
    for (double& chance : chances) {
        chance /= total;
    }
    return chances;
}

std::size_t draw_index(std::span<const double> chances, Random& random) {
    double mark = random.fraction();
    std::size_t index = 0;
    while (index + 1 < chances.size() && mark >= chances[index]) {
        mark -= chances[index++];
    }
    return index;
}

}  // namespace seabattle::ai
