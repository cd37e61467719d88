#include "ai/census.hpp"

#include "ai/count/enumerator.hpp"
#include "ai/count/population.hpp"
#include "rules/fleet_search.hpp"

namespace seabattle::ai {
namespace {

using count::Constraints;
using count::SpotWeights;

/// A step of the exact count costs about a third of a sample.
constexpr int kStepsPerSample = 3;
/// Where most samples are dead ends, up to this many times the effort is spent.
constexpr int kPatience = 8;
/// If fewer than one sample in this many carries weight, a population is grown instead.
constexpr int kLopsided = 16;
/// A member of a population costs about this many samples.
constexpr int kSamplesPerMember = 4;
constexpr int kSearchedFleets = 4;
constexpr SearchSteps kFallbackSearch{2'500};

template <typename Model>
std::vector<Placement> placements_of(const Model& constraints, const SpotWeights& tally,
                                     double total) {
    std::vector<Placement> placements;
    placements.reserve(constraints.spots() / 2);
    for (count::Piece piece = count::kMine + 1; piece <= count::kLargestPiece; ++piece) {
        if (constraints.start().left[piece] == 0) {
            continue;
        }
        Model::for_each_spot(
            piece, constraints.starts_in(constraints.start(), piece), [&](count::Spot spot) {
                if (const double weight = tally.at(spot); weight > 0) {
                    placements.push_back({constraints.ship_at(spot), weight / total});
                }
            });
    }
    return placements;
}

/// An estimate of the steps that the exact count would take.
template <typename Model, typename Ops>
double steps_to_count(count::Sampler<Model, Ops>& sampler, int samples) {
    double steps = 0;
    for (int sample = 0; sample < samples; ++sample) {
        const double weight = sampler.draw();
        steps += weight / sampler.last_choice();
    }
    return steps / samples;
}

template <typename Model, typename Ops>
Census count_fleets(const Observation& seen, int samples, Random& random) {
    const Model constraints{seen};
    count::Sampler<Model, Ops> sampler{constraints, random};
    SpotWeights tally{constraints.spots()};

    const std::int64_t steps = std::int64_t{samples} * kStepsPerSample;
    if (steps_to_count(sampler, samples / 32 + 4) <= static_cast<double>(steps)) {
        if (const auto fleets =
                count::Enumerator<Model, Ops>{constraints, tally}.count(4 * steps)) {
            return {*fleets, true, placements_of(constraints, tally, *fleets)};
        }
        tally = SpotWeights{constraints.spots()};
    }

    double total = 0;
    double squares = 0;
    int drawn = 0;
    for (int found = 0; drawn < samples || (2 * found < samples && drawn / kPatience < samples);
         ++drawn) {
        if (const double weight = sampler.draw(); weight > 0) {
            sampler.credit(tally, weight);
            total += weight;
            squares += weight * weight;
            ++found;
        }
    }
    const bool lopsided = total * total * kLopsided <= squares * samples;
    if (lopsided) {
        count::Population<Model, Ops> population{constraints, samples / kSamplesPerMember + 1,
                                                 random};
        if (const double fleets = population.grow(sampler, drawn); fleets > 0) {
            tally = SpotWeights{constraints.spots()};
            const double credited = population.credit(tally);
            return {fleets, false, placements_of(constraints, tally, credited), true};
        }
    }
    return {total / drawn, false, placements_of(constraints, tally, total), lopsided};
}

template <Hull kHull, typename Ops>
Census count_on_board(const Observation& seen, int samples, Random& random) {
    return count::fits_in(2, seen.rules().size)
               ? count_fleets<Constraints<2, kHull>, Ops>(seen, samples, random)
               : count_fleets<Constraints<4, kHull>, Ops>(seen, samples, random);
}

template <typename Ops>
Census count_with(const Observation& seen, int samples, Random& random) {
    return seen.rules().hull == Hull::straight
               ? count_on_board<Hull::straight, Ops>(seen, samples, random)
               : count_on_board<Hull::bent, Ops>(seen, samples, random);
}

std::vector<Placement> searched_placements(const Observation& seen, Random& random) {
    std::vector<Fleet> fleets;
    for (int attempt = 0; attempt < kSearchedFleets; ++attempt) {
        if (const auto fleet = search_fleet(seen, {}, random, kFallbackSearch).fleet) {
            fleets.push_back(*fleet);
        }
    }
    std::vector<Placement> placements;
    for (const Fleet& fleet : fleets) {
        for (const Ship& ship : fleet.ships()) {
            if (!seen.wreck_cells().contains(ship.first())) {
                placements.push_back({ship, 1 / static_cast<double>(fleets.size())});
            }
        }
    }
    return placements;
}

}  // namespace

Grid<double> Census::decks() const {
    Grid<double> chances;
    for (const auto& [ship, chance] : placements) {
        for (int deck = 0; deck < ship.length().decks(); ++deck) {
            chances[ship.deck(deck)] += chance;
        }
    }
    return chances;
}

Census take_census(const Observation& seen, Effort effort, Random& random,
                   Instructions instructions) {
    const int samples = std::max(static_cast<int>(effort), 1);
    Census census = instructions == Instructions::native
                        ? count_with<count::NativeOps>(seen, samples, random)
                        : count_with<count::PortableOps>(seen, samples, random);
    if (census.fleets == 0 && !census.exact) {
        census.placements = searched_placements(seen, random);
    }
    return census;
}

Census take_careful_census(const Observation& seen, Effort effort, Random& random) {
    constexpr int kCare = 6;
    Census census = take_census(seen, effort, random);
    if (census.crowded && count::fits_in(2, seen.rules().size)) {
        census = take_census(seen, Effort{kCare * static_cast<int>(effort)}, random);
    }
    return census;
}

}  // namespace seabattle::ai
