#include "ai/admiral/opponent_model.hpp"

#include <algorithm>

#include "ai/layouts.hpp"

namespace seabattle::ai {
namespace {

/// What a game counts for, beside the next.
constexpr double kHabitFading = 0.95;
constexpr double kReuseFading = 0.7;
/// The chance that a ship has moved, in a fleet that is used again.
constexpr double kMovedShips = 0.1;

std::size_t cell_bin(Cell cell, BoardSize size) {
    const int index = cell.row * size.width + cell.col;
    return static_cast<std::size_t>(index);
}

/// A bin for each place.
std::size_t place_bin(const Ship& ship, BoardSize size) {
    const int longer = ship.length().decks() - 1;
    const int kind =
        ship.is_bent() ? ship.form() * Length::kMaxDecks + longer : 2 * longer + ship.form();
    return static_cast<std::size_t>(kind * size.area()) + cell_bin(ship.first(), size);
}

/// Enough for these places, under any aspect.
std::size_t bins_for(std::span<const Placement> places, BoardSize size) {
    int forms = 2;
    for (const Placement& place : places) {
        forms = std::max(forms, place.ship.form() + 1);
    }
    return static_cast<std::size_t>(forms) * Length::kMaxDecks *
           static_cast<std::size_t>(size.area());
}

/// A way to sort the decks of ships, in which a habit might show.
using Aspect = std::size_t (*)(const Ship&, Cell deck, BoardSize);

constexpr std::array<Aspect, 8> kAspects{
    [](const Ship& ship, Cell, BoardSize) { return static_cast<std::size_t>(ship.heading()); },
    [](const Ship& ship, Cell, BoardSize size) {
        return static_cast<std::size_t>(std::min(depth_of(ship, size), 1));
    },
    [](const Ship&, Cell deck, BoardSize size) {
        return static_cast<std::size_t>(depth_of(deck, size));
    },
    [](const Ship&, Cell deck, BoardSize) { return static_cast<std::size_t>(deck.col); },
    [](const Ship&, Cell deck, BoardSize) { return static_cast<std::size_t>(deck.row); },
    [](const Ship&, Cell deck, BoardSize size) {
        return cell_bin({deck.col * 3 / size.width, deck.row * 3 / size.height}, size);
    },
    [](const Ship&, Cell deck, BoardSize size) { return cell_bin(deck, size); },
    [](const Ship& ship, Cell, BoardSize size) { return place_bin(ship, size); },
};

/// Fits weights for each place to the ships that were seen, one aspect at a time.
class HabitFit {
public:
    HabitFit(std::span<const Fleet> fleets, BoardSize size, std::span<const Placement> base_rates)
        : size_(size), fitted_(base_rates.begin(), base_rates.end()) {
        double weight = 1;
        for (std::size_t game = fleets.size(); game-- > 0;) {
            for (const Ship& ship : fleets[game].ships()) {
                seen_.push_back({ship, weight});
            }
            weight *= kHabitFading;
        }
        for (const Aspect aspect : kAspects) {
            fit(aspect, Length{2}, Length{Length::kMaxDecks});
            fit(aspect, Length{1}, Length{1});
        }
    }

    /// The chance of each place, in the order of the base rates and to any scale.
    [[nodiscard]] const std::vector<Placement>& fitted() const { return fitted_; }

private:
    struct Bin {
        double seen = 0;
        double expected = 0;
        /// Of `seen`, if the fit so far were the truth.
        double variance = 0;
    };
    /// Sums over the ships of one length.
    struct Totals {
        double fitted = 0;
        double weights = 0;
        double squared_weights = 0;
    };

    /// Calls `visit` with each bin that the ship's decks fall in, and their share of the ship.
    template <typename Visit>
    void for_each_bin(Aspect aspect, const Ship& ship, Visit visit) const {
        const int decks = ship.length().decks();
        std::size_t bin = aspect(ship, ship.first(), size_);
        for (int deck = 1, run = 1; deck <= decks; ++deck, ++run) {
            const std::size_t next = deck < decks ? aspect(ship, ship.deck(deck), size_) : ~bin;
            if (next != bin) {
                visit(bin, static_cast<double>(run) / decks);
                bin = next;
                run = 0;
            }
        }
    }

    [[nodiscard]] std::vector<Bin> tabulate(Aspect aspect, Length least, Length most) const {
        std::vector<Bin> bins(bins_for(fitted_, size_));
        std::array<Totals, Length::kMaxDecks + 1> totals{};
        const auto totals_of = [&](const Ship& ship) -> Totals& {
            return totals.at(static_cast<std::size_t>(ship.length().decks()));
        };
        const auto counts = [&](const Ship& ship) {
            return ship.length() >= least && ship.length() <= most;
        };
        for (const Placement& place : fitted_) {
            totals_of(place.ship).fitted += place.chance;
        }
        for (const Placement& each : seen_) {
            if (counts(each.ship)) {
                totals_of(each.ship).weights += each.chance;
                totals_of(each.ship).squared_weights += each.chance * each.chance;
                for_each_bin(aspect, each.ship, [&](std::size_t bin, double share) {
                    bins[bin].seen += each.chance * share;
                });
            }
        }
        for (const Placement& place : fitted_) {
            if (counts(place.ship)) {
                const Totals& total = totals_of(place.ship);
                const double chance = place.chance / total.fitted;
                for_each_bin(aspect, place.ship, [&](std::size_t bin, double share) {
                    bins[bin].expected += total.weights * chance * share;
                    bins[bin].variance += total.squared_weights * chance * share * share;
                });
            }
        }
        return bins;
    }

    /// James–Stein: the share of the bins' departure from expectation that luck does not explain.
    static double share_of_habit(const std::vector<Bin>& bins) {
        double chi_square = 0;
        double used = 0;
        for (const Bin& bin : bins) {
            if (bin.expected > 0) {
                chi_square += (bin.seen - bin.expected) * (bin.seen - bin.expected) / bin.variance;
                ++used;
            }
        }
        const double luck = 1.15 * used + 2;
        return chi_square > luck ? 1 - luck / chi_square : 0;
    }

    void fit(Aspect aspect, Length least, Length most) {
        const std::vector<Bin> bins = tabulate(aspect, least, most);
        const double habit = share_of_habit(bins);
        for (Placement& place : fitted_) {
            if (habit > 0 && place.ship.length() >= least && place.ship.length() <= most) {
                // A harmonic mean, since one deck in a shunned bin rules the whole ship out.
                double inverse = 0;
                for_each_bin(aspect, place.ship, [&](std::size_t bin, double share) {
                    inverse += share / (1 - habit + habit * bins[bin].seen / bins[bin].expected);
                });
                place.chance /= inverse;
            }
        }
    }

    BoardSize size_;
    std::vector<Placement> fitted_;
    /// Each with the weight of its game.
    std::vector<Placement> seen_;
};

/// The chance that the next fleet is an old one, judged by how often they have been lately.
double chance_of_reuse(std::span<const Fleet> fleets) {
    double reused = 0;
    double games = 0;
    for (auto fleet = fleets.begin() + 1; fleet != fleets.end(); ++fleet) {
        const bool again = std::find(fleets.begin(), fleet, *fleet) != fleet;
        reused = kReuseFading * reused + (again ? 1 : 0);
        games = kReuseFading * games + 1;
    }
    return (reused + 0.03) / (games + 0.3);
}

struct Favourite {
    Fleet fleet;
    /// Its share of the recent games.
    double weight = 0;
};

/// The latest different fleets.
std::vector<Favourite> favourites(std::span<const Fleet> fleets, std::size_t most) {
    std::vector<Favourite> found;
    double weight = 1 - kReuseFading;
    for (std::size_t game = fleets.size(); game-- > 0;) {
        const auto known = std::ranges::find(found, fleets[game], &Favourite::fleet);
        if (known != found.end()) {
            known->weight += weight;
        } else if (found.size() < most) {
            found.push_back({fleets[game], weight});
        }
        weight *= kReuseFading;
    }
    return found;
}

}  // namespace

Hypotheses opponent_model(std::span<const Fleet> fleets, BoardSize size,
                          std::span<const Placement> base_rates) {
    const HabitFit habits{fleets, size, base_rates};
    const std::vector<Favourite> old = favourites(fleets, Hypotheses::kMaxHypotheses - 1);
    const double reuse = chance_of_reuse(fleets);

    std::vector<Hypotheses::ByHypothesis> weights(bins_for(base_rates, size));
    std::vector<double> rates(weights.size());
    for (std::size_t index = 0; index < base_rates.size(); ++index) {
        const std::size_t bin = place_bin(base_rates[index].ship, size);
        rates[bin] = base_rates[index].chance;
        weights[bin].fill(kMovedShips);
        weights[bin][0] = habits.fitted()[index].chance / rates[bin];
    }
    Hypotheses::ByHypothesis prior{1 - reuse};
    for (std::size_t index = 0; index < old.size(); ++index) {
        prior.at(index + 1) = reuse * old[index].weight;
        const std::vector<Ship>& ships = old[index].fleet.ships();
        for (const Ship& ship : ships) {
            const std::size_t bin = place_bin(ship, size);
            const auto twins = std::ranges::count(ships, ship.length(), &Ship::length);
            weights[bin].at(index + 1) +=
                (1 - kMovedShips) / (rates[bin] * static_cast<double>(twins));
        }
    }
    return {size, place_bin, weights, prior, base_rates};
}

}  // namespace seabattle::ai
