#pragma once

#include <optional>

#include "ai/count/spot_weights.hpp"

namespace seabattle::ai::count {

/// Visits every fleet once. The last ship's spots are counted as a set, not one by one.
template <typename Model, typename Ops>
class Enumerator {
public:
    Enumerator(const Model& constraints, SpotWeights& tally)
        : constraints_(constraints), tally_(tally) {}

    /// The number of fleets, or nothing, and a spoilt tally, if it takes more than `steps`.
    std::optional<double> count(std::int64_t steps) {
        steps_ = steps;
        const double fleets = explain(constraints_.start(), {}, 0);
        return steps_ >= 0 ? std::optional{fleets} : std::nullopt;
    }

private:
    using Cells = typename Model::Cells;
    using Partial = typename Model::Partial;
    using Starts = typename Model::Starts;

    double explain(const Partial& partial, const Cells& explained, std::size_t next) {
        const auto& clues = constraints_.clues();
        while (next < clues.size() && explained.has(clues[next].bit)) {
            ++next;
        }
        if (next == clues.size()) {
            return fill(partial, 0);
        }
        double fleets = 0;
        for (const auto& cover : clues[next].covers) {
            if (partial.takes(cover) && --steps_ >= 0) {
                Partial with = partial;
                constraints_.place(with, cover);
                const double found = explain(with, explained | cover.explains, next + 1);
                tally_.add(cover.spot, found);
                fleets += found;
            }
        }
        return fleets;
    }

    double fill(Partial partial, std::size_t next) {
        const auto& quotas = constraints_.quotas();
        for (; next < quotas.size() && partial.lacks(quotas[next]) == 0; ++next) {
            partial.barred = partial.barred | quotas[next].cells;
        }
        if (next == quotas.size()) {
            return place_largest(partial);
        }
        double fleets = 0;
        for (const auto& cover : quotas[next].covers) {
            if (partial.takes(cover, quotas[next]) && --steps_ >= 0) {
                Partial with = partial;
                constraints_.place(with, cover);
                const double found = fill(with, next);
                tally_.add(cover.spot, found);
                fleets += found;
            }
        }
        return fleets;
    }

    double place_largest(const Partial& partial) {
        const Piece piece = partial.largest_left();
        return piece == 0 ? 1 : place(partial, piece, constraints_.starts_in(partial, piece));
    }

    /// Ships of one length take their spots in order, so that no fleet is met twice.
    double place(const Partial& partial, Piece piece, const Starts& starts) {
        if (partial.left[piece] == 1 && partial.largest_left(piece - 1) == 0) {
            tally_.add_all(Model::first_spot(piece), starts, 1);
            return count_of<Ops>(starts);
        }
        double fleets = 0;
        Starts later = starts;
        Model::for_each_spot(piece, starts, [&](Spot spot) {
            if (--steps_ < 0) {
                return;
            }
            later[(spot - Model::first_spot(piece)) / Cells::kSize].clear(spot % Cells::kSize);
            Partial with = partial;
            constraints_.place(with, piece, spot);
            const double found =
                with.left[piece] == 0 ? place_largest(with) : place_twin(with, piece, later);
            tally_.add(spot, found);
            fleets += found;
        });
        return fleets;
    }

    double place_twin(const Partial& partial, Piece piece, const Starts& later) {
        Starts open = constraints_.starts_in(partial, piece);
        std::ranges::transform(open, later, open.begin(), std::bit_and{});
        return place(partial, piece, open);
    }

    const Model& constraints_;
    SpotWeights& tally_;
    std::int64_t steps_ = 0;
};

}  // namespace seabattle::ai::count
