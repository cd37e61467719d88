#include "ai/admiral/exploration.hpp"

#include <algorithm>

#include "ai/portable_math.hpp"

namespace seabattle::ai {
namespace {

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

}  // namespace

std::vector<double> Exploration::chances(std::span<const float> scores) const {
    constexpr double kHottest = 2;
    for (double heat = temperature;; heat *= 1.15) {
        std::vector<double> shares = softmax(scores, heat);
        double coincidence = 0;
        for (const double share : shares) {
            coincidence += share * share;
        }
        if (coincidence * variety <= 1.001 || heat > kHottest) {
            return shares;
        }
    }
}

Exploration exploration_for(const Observation& seen, State state, double temperature) {
    const double warm = std::max(temperature, 0.05);
    if (seen.shots().size() >= kOpeningShots) {
        return {temperature};
    }
    if (state != State::hunt) {
        return {warm};
    }
    // A small board has few good cells to choose among.
    const double scale = std::min(seen.rules().size.area() / 100.0, 1.0);
    if (seen.shots().empty()) {
        return {warm, 20 * scale * scale};
    }
    // A chase leaves little choice, so the shot after one has to make up for it.
    const bool after_chase = std::ssize(seen.wrecks()) < seen.hits().size();
    return {warm, (after_chase ? 15 : 3) * scale * scale};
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
