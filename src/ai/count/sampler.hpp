#pragma once

#include <span>

#include "ai/count/spot_weights.hpp"
#include "base/random.hpp"

namespace seabattle::ai::count {

/// Sequential importance sampling. Each ship is drawn among the spots left to it, and a fleet
/// weighs the inverse of its chance of being drawn, so the mean weight is the number of fleets.
template <typename Model, typename Ops>
class Sampler {
public:
    Sampler(const Model& constraints, Random& random) : constraints_(constraints) {
        for (Word& dial : dials_) {
            dial = random.next();
        }
    }

    using Partial = typename Model::Partial;

    /// Draws a fleet and returns its weight, which is 0 at a dead end.
    double draw() {
        Partial partial = constraints_.start();
        const double weight = draw_covers(partial);
        covering_ = placed_;
        free_ = partial.left;
        barred_ = partial.barred;
        return weight > 0 ? weight * place_free_ships(partial.vacant) : 0;
    }

    /// The first stage alone: draws the ships that explain the clues.
    double draw_covers(Partial& partial) {
        placed_ = 0;
        ++draws_;
        double weight = 1;
        Cells explained;
        for (const auto& clue : constraints_.clues()) {
            if (weight > 0 && !explained.has(clue.bit)) {
                weight *= cover(clue.covers, partial, explained,
                                [&](const auto& option) { return partial.takes(option); });
            }
        }
        for (const auto& quota : constraints_.quotas()) {
            while (weight > 0 && partial.lacks(quota) > 0) {
                weight *= cover(quota.covers, partial, explained,
                                [&](const auto& option) { return partial.takes(option, quota); });
            }
            weight = partial.lacks(quota) == 0 ? weight : 0;
            partial.barred = partial.barred | quota.cells;
        }
        return weight;
    }

    /// The ships of the last fleet drawn, without the wrecks.
    [[nodiscard]] std::span<const Spot> spots() const { return {spots_.data(), placed_}; }
    /// How many spots its last ship could choose from.
    [[nodiscard]] unsigned last_choice() const { return last_choice_; }

    /// Credits the last fleet drawn. For each length it lifts one free ship and credits every spot
    /// where that could lie among the others, which has the same mean and far less noise.
    void credit(SpotWeights& tally, double weight) const {
        for (unsigned ship = 0; ship < covering_; ++ship) {
            tally.add(spots_[ship], weight);
        }
        Cells later;
        unsigned ship = placed_;
        for (Piece piece = 1; piece <= kLargestPiece; ++piece) {
            if (free_[piece] == 0) {
                continue;
            }
            const auto starts =
                constraints_.starts(vacant_before_last_[piece] - later, barred_, piece);
            tally.add_all(Model::first_spot(piece), starts,
                          weight * free_[piece] / count_of<Ops>(starts));
            for (unsigned each = 0; each < free_[piece]; ++each) {
                later = later | constraints_.berth(spots_[--ship]);
            }
        }
    }

private:
    using Cells = typename Model::Cells;

    /// The fractional parts of the square roots of the primes, in 64 bits.
    static constexpr std::array<Word, Rules::kMaxShips> kTurns{
        0x6a09e667f3bcc908, 0xbb67ae8584caa73b, 0x3c6ef372fe94f82b, 0xa54ff53a5f1d36f1,
        0x510e527fade682d1, 0x9b05688c2b3e6c1f, 0x1f83d9abfb41bd6b, 0x5be0cd19137e2179,
        0xcbbb9d5dc1059ed8, 0x629a292a367cd507, 0x9159015a3070dd17, 0x152fecd8f70e5939,
        0x67332667ffc00b31, 0x8eb44a8768581511, 0xdb0c2e0d64f98fa7, 0x47b5481dbefa4fa4,
        0xae5f9156e7b6d99b, 0xcf6c85d39d1a1e15, 0x2f73477d6a4563ca, 0x6d1826cafd82e1ed};

    /// 32 bits for the next ship. Each ship's dial starts at random and turns by its own irrational
    /// angle, which spreads the samples more evenly than independent draws would.
    Word spin() { return (dials_[placed_] + kTurns[placed_] * draws_) >> 32U; }

    template <typename Fits>
    double cover(const std::vector<typename Model::Cover>& covers, Partial& partial,
                 Cells& explained, Fits fits) {
        const auto appeal_of = [&](const auto& option) {
            return fits(option) ? option.appeal * partial.left[option.piece] : 0.0;
        };
        double total = 0;
        for (const auto& option : covers) {
            total += appeal_of(option);
        }
        if (total == 0) {
            return 0;
        }
        const double mark = total * static_cast<double>(spin()) * 0x1p-32;
        double passed = 0;
        for (const auto& option : covers) {
            const double appeal = appeal_of(option);
            passed += appeal;
            if (passed > mark) {
                spots_[placed_++] = option.spot;
                constraints_.place(partial, option);
                explained = explained | option.explains;
                return total / appeal;
            }
        }
        return 0;
    }

    double place_free_ships(Cells vacant) {
        double choices = 1;
        double orders = 1;
        unsigned count = 1;
        for (Piece piece = kLargestPiece; piece > 0; --piece) {
            for (unsigned left = free_[piece]; left > 0; --left) {
                const auto starts = constraints_.starts(vacant, barred_, piece);
                count = count_of<Ops>(starts);
                if (count == 0) {
                    return 0;
                }
                const auto rank = static_cast<unsigned>((spin() * count) >> 32U);
                const Spot spot = Model::first_spot(piece) + nth_of<Ops>(starts, rank);
                spots_[placed_++] = spot;
                vacant_before_last_[piece] = vacant;
                vacant = vacant - constraints_.berth(spot);
                choices *= count;
                orders *= left;
            }
        }
        last_choice_ = count;
        return choices / orders;
    }

    const Model& constraints_;
    std::array<Word, Rules::kMaxShips> dials_{};
    std::array<Spot, Rules::kMaxShips> spots_{};
    Word draws_ = 0;
    unsigned placed_ = 0;
    unsigned covering_ = 0;
    unsigned last_choice_ = 1;
    decltype(Partial::left) free_{};
    Cells barred_;
    std::array<Cells, kLargestPiece + 1> vacant_before_last_{};
};

}  // namespace seabattle::ai::count
