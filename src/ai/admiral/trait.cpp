#include "ai/admiral/trait.hpp"

#include <algorithm>

#include "ai/portable_math.hpp"

namespace seabattle::ai {
namespace {

using ByTheory = Trait::ByTheory;
constexpr std::size_t kTheories = Trait::kMaxTheories;

/// Keeps the unused theories, whose likings are all 0, out of divisions and logarithms.
constexpr double kTrace = 1e-12;

/// Turns `prior` into the posterior, and returns the evidence.
double update(ByTheory& prior, const ByTheory& log_likelihood) {
    double evidence = 0;
    for (std::size_t theory = 0; theory < kTheories; ++theory) {
        prior[theory] *= portable_exp(std::clamp(log_likelihood[theory], -200.0, 200.0));
        evidence += prior[theory];
    }
    for (double& chance : prior) {
        chance /= evidence;
    }
    return evidence;
}

}  // namespace

Trait::Trait(BoardSize size, Binning binning, std::span<const ByTheory> liking,
             const ByTheory& prior, std::span<const Prospect> base_rates)
    : size_(size), binning_(binning), liking_(liking.begin(), liking.end()), prior_(prior) {
    for (const auto& [ship, rate] : base_rates) {
        const ByTheory& row = liking_[binning_(ship, size_)];
        ByTheory& mean = scales_[static_cast<std::size_t>(ship.length().decks())];
        for (std::size_t theory = 0; theory < kTheories; ++theory) {
            mean[theory] += rate * row[theory];
        }
    }
    for (ByTheory& row : scales_) {
        for (double& scale : row) {
            scale = 1 / (scale + kTrace);
        }
    }
}

void Trait::learn(std::span<const Fleet> fleets) {
    // People change, and no theory is quite right: old games fade, and some doubt always remains.
    constexpr double kFading = 0.85;
    constexpr double kTrust = 0.6;
    constexpr double kDoubt = 0.1;
    ByTheory log_likelihood{};
    for (const Fleet& fleet : fleets) {
        for (std::size_t theory = 0; theory < kTheories; ++theory) {
            double likelihood = 1;
            for (const Ship& ship : fleet.ships()) {
                likelihood *=
                    liking_[binning_(ship, size_)][theory] * scale_of(ship)[theory] + kTrace;
            }
            log_likelihood[theory] =
                kFading * log_likelihood[theory] + kTrust * portable_log(likelihood);
        }
    }
    ByTheory posterior = prior_;
    update(posterior, log_likelihood);
    for (std::size_t theory = 0; theory < kTheories; ++theory) {
        prior_[theory] = kDoubt * prior_[theory] + (1 - kDoubt) * posterior[theory];
    }
}

Trait::Verdict Trait::judge(std::span<const Prospect> prospects,
                            std::span<const std::size_t> groups,
                            std::span<const double> group_sizes) const {
    std::vector<const ByTheory*> rows(prospects.size());
    std::vector<ByTheory> means(group_sizes.size());
    for (std::size_t index = 0; index < prospects.size(); ++index) {
        const auto& [ship, chance] = prospects[index];
        rows[index] = &liking_[binning_(ship, size_)];
        const ByTheory row = *rows[index];
        const ByTheory scale = scale_of(ship);
        const double share = chance / group_sizes[groups[index]];
        ByTheory& mean = means[groups[index]];
        for (std::size_t theory = 0; theory < kTheories; ++theory) {
            mean[theory] += share * row[theory] * scale[theory];
        }
    }

    ByTheory log_likelihood{};
    for (std::size_t group = 0; group < means.size(); ++group) {
        for (std::size_t theory = 0; theory < kTheories && prior_[theory] > 0; ++theory) {
            log_likelihood[theory] +=
                group_sizes[group] * portable_log(means[group][theory] + kTrace);
        }
    }
    ByTheory posterior = prior_;
    Verdict verdict{update(posterior, log_likelihood), std::vector<double>(prospects.size())};

    for (ByTheory& mean : means) {
        for (std::size_t theory = 0; theory < kTheories; ++theory) {
            mean[theory] = posterior[theory] / (mean[theory] + kTrace);
        }
    }
    for (std::size_t index = 0; index < prospects.size(); ++index) {
        const ByTheory& scale = scale_of(prospects[index].ship);
        double factor = 0;
        for (std::size_t theory = 0; theory < kTheories; ++theory) {
            factor += means[groups[index]][theory] * (*rows[index])[theory] * scale[theory];
        }
        verdict.factors[index] = factor;
    }
    return verdict;
}

}  // namespace seabattle::ai
