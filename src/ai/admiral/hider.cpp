#include "ai/admiral/hider.hpp"

#include <algorithm>

#include "ai/admiral/exploration.hpp"
#include "ai/layouts.hpp"
#include "ai/portable_math.hpp"
#include "rules/placement.hpp"

namespace seabattle::ai {
namespace {

/// A bent ship has thousands of places, and a sample of them leaves enough choice.
constexpr std::size_t kMostPlaces = 500;
constexpr int kAttempts = 20;

/// Weights under which the places cover their cells about evenly. More rounds would leave too few
/// places with any.
std::vector<double> even_weights(std::span<const Ship> places) {
    constexpr int kRounds = 6;
    std::vector<double> weights(places.size(), 1);
    for (int round = 0; round < kRounds; ++round) {
        Grid<double> cover;
        for (std::size_t index = 0; index < places.size(); ++index) {
            for (const Cell cell : places[index].cells()) {
                cover[cell] += weights[index];
            }
        }
        for (std::size_t index = 0; index < places.size(); ++index) {
            double lack = 0;
            for (const Cell cell : places[index].cells()) {
                lack += 1 / cover[cell];
            }
            weights[index] *= lack;
        }
    }
    return weights;
}

Ship draw_place(const Hider& hider, std::vector<Ship>& places, Random& random) {
    if (places.size() > kMostPlaces) {
        random.shuffle(places);
        places.resize(kMostPlaces);
    }
    std::vector<float> scores;
    for (const double weight : even_weights(places)) {
        const Ship& place = places[scores.size()];
        scores.push_back(static_cast<float>(hider.evenness * portable_log(weight) +
                                            (hider.liking ? hider.liking(place) : 0)));
    }
    return places[draw_index(Exploration{1}.chances(scores), random)];
}

/// The share of the room that a shooter searches for the last of the shortest ships. It is next to
/// none where a plain miss clears nine cells at once.
double share_searched(const Rules& rules) {
    const double ships = shortest_in(rules);
    return rules.miss == Miss::nearby ? 0 : ships / (ships + 1) / rules.fleet.back().decks();
}

}  // namespace

Hider Hider::guarded(const Rules& rules) {
    // Packing gives the longer ships away, so it pays only where the room costs many shots. Under
    // silent sinkings a wreck clears less water, so there is less to save.
    constexpr double kMostPacking = 2.3;
    constexpr double kShareForMost = 0.8;
    const double share = std::min(share_searched(rules) / kShareForMost, 1.0);
    const double cubed = share * share * share;
    // Weapons find packed ships sooner, which sinks their own weapons, and a radar makes short work
    // of the room.
    return {kMostPacking * cubed * cubed / (rules.sinking == Sinking::silent ? 6 : 1) /
            (rules.arms ? 4 : 1)};
}

Hider Hider::greedy(const Rules& rules) {
    return {(rules.arms ? 1 : 5) * share_searched(rules), 2};
}

Fleet Hider::hide(const Rules& rules, Random& random) const {
    std::vector<Ship> longest;
    // Ships that may touch save no room by it.
    if (rules.touch != Touch::free) {
        Rules plain = rules;
        plain.mines = 0;
        const Fleet annealed = annealed_fleet(plain, {packing, liking}, random);
        longest = longest_of(annealed, shortest_in(rules), random);
    }
    const std::optional<Fleet> fleet = complete(rules, longest, random);
    return fleet ? *fleet : random_fleet(rules, random);
}

std::optional<Fleet> Hider::complete(const Rules& rules, std::span<const Ship> longest,
                                     Random& random) const {
    const auto pick = [&](std::vector<Ship>& places) { return draw_place(*this, places, random); };
    for (int attempt = 0; attempt < kAttempts; ++attempt) {
        if (const auto ships = lay_in_sequence(rules, {longest.begin(), longest.end()}, pick)) {
            if (std::optional<Fleet> fleet = complete_fleet(rules, *ships, random)) {
                return fleet;
            }
        }
    }
    return std::nullopt;
}

std::vector<Ship> longest_of(const Fleet& fleet, int lifted, Random& random) {
    std::vector<Ship> ships = fleet.ships();
    random.shuffle(ships);
    std::ranges::stable_sort(ships, std::greater{}, &Ship::length);
    ships.erase(ships.end() - std::min(std::ptrdiff_t{lifted}, std::ssize(ships)), ships.end());
    return ships;
}

int shortest_in(const Rules& rules) {
    return static_cast<int>(std::ranges::count(rules.fleet, rules.fleet.back()));
}

}  // namespace seabattle::ai
