#include "ai/admiral/hypotheses.hpp"

#include <algorithm>

#include "ai/portable_math.hpp"

namespace seabattle::ai {
namespace {

using ByHypothesis = Hypotheses::ByHypothesis;
constexpr std::size_t kHypotheses = Hypotheses::kMaxHypotheses;

/// Keeps the unused hypotheses, whose weights are all 0, out of divisions and logarithms.
constexpr double kTrace = 1e-12;

/// Turns `prior` into the posterior, and returns the evidence.
double update(ByHypothesis& prior, const ByHypothesis& log_likelihood) {
    double evidence = 0;
    for (std::size_t hypothesis = 0; hypothesis < kHypotheses; ++hypothesis) {
        prior[hypothesis] *= portable_exp(std::clamp(log_likelihood[hypothesis], -200.0, 200.0));
        evidence += prior[hypothesis];
    }
    for (double& chance : prior) {
        chance /= evidence;
    }
    return evidence;
}

}  // namespace

Hypotheses::Hypotheses(BoardSize size, Binning binning, std::span<const ByHypothesis> weights,
                       const ByHypothesis& prior, std::span<const Placement> base_rates)
    : size_(size), binning_(binning), weights_(weights.begin(), weights.end()), prior_(prior) {
    for (const auto& [ship, rate] : base_rates) {
        const ByHypothesis& row = weights_[binning_(ship, size_)];
        ByHypothesis& mean = scales_[static_cast<std::size_t>(ship.length().decks())];
        for (std::size_t hypothesis = 0; hypothesis < kHypotheses; ++hypothesis) {
            mean[hypothesis] += rate * row[hypothesis];
        }
    }
    for (ByHypothesis& row : scales_) {
        for (double& scale : row) {
            scale = 1 / (scale + kTrace);
        }
    }
}

void Hypotheses::learn(std::span<const Fleet> fleets, double credence) {
    // People change, and no hypothesis is quite right: old games fade, and some doubt always
    // remains.
    constexpr double kFading = 0.85;
    constexpr double kTempering = 0.6;
    constexpr double kDoubt = 0.1;
    ByHypothesis log_likelihood{};
    for (const Fleet& fleet : fleets) {
        for (std::size_t hypothesis = 0; hypothesis < kHypotheses; ++hypothesis) {
            double likelihood = 1;
            for (const Ship& ship : fleet.ships()) {
                likelihood *=
                    weights_[binning_(ship, size_)][hypothesis] * scale_of(ship)[hypothesis] +
                    kTrace;
            }
            log_likelihood[hypothesis] =
                kFading * log_likelihood[hypothesis] + kTempering * portable_log(likelihood);
        }
    }
    ByHypothesis posterior = prior_;
    update(posterior, log_likelihood);
    for (std::size_t hypothesis = 0; hypothesis < kHypotheses; ++hypothesis) {
        prior_[hypothesis] +=
            credence * (1 - kDoubt) * (posterior[hypothesis] - prior_[hypothesis]);
    }
}

Hypotheses::Posterior Hypotheses::update_on(std::span<const Placement> placements,
                                            std::span<const std::size_t> groups,
                                            std::span<const double> group_sizes) const {
    std::vector<const ByHypothesis*> rows(placements.size());
    std::vector<ByHypothesis> means(group_sizes.size());
    for (std::size_t index = 0; index < placements.size(); ++index) {
        const auto& [ship, chance] = placements[index];
        rows[index] = &weights_[binning_(ship, size_)];
        const ByHypothesis row = *rows[index];
        const ByHypothesis scale = scale_of(ship);
        const double share = chance / group_sizes[groups[index]];
        ByHypothesis& mean = means[groups[index]];
        for (std::size_t hypothesis = 0; hypothesis < kHypotheses; ++hypothesis) {
            mean[hypothesis] += share * row[hypothesis] * scale[hypothesis];
        }
    }

    ByHypothesis log_likelihood{};
    for (std::size_t group = 0; group < means.size(); ++group) {
        for (std::size_t hypothesis = 0; hypothesis < kHypotheses && prior_[hypothesis] > 0;
             ++hypothesis) {
            log_likelihood[hypothesis] +=
                group_sizes[group] * portable_log(means[group][hypothesis] + kTrace);
        }
    }
    ByHypothesis posterior = prior_;
    Posterior result{update(posterior, log_likelihood), std::vector<double>(placements.size())};

    for (ByHypothesis& mean : means) {
        for (std::size_t hypothesis = 0; hypothesis < kHypotheses; ++hypothesis) {
            mean[hypothesis] = posterior[hypothesis] / (mean[hypothesis] + kTrace);
        }
    }
    for (std::size_t index = 0; index < placements.size(); ++index) {
        const ByHypothesis& scale = scale_of(placements[index].ship);
        double factor = 0;
        for (std::size_t hypothesis = 0; hypothesis < kHypotheses; ++hypothesis) {
            factor +=
                means[groups[index]][hypothesis] * (*rows[index])[hypothesis] * scale[hypothesis];
        }
        result.factors[index] = factor;
    }
    return result;
}

}  // namespace seabattle::ai
