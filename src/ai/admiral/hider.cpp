#include "ai/admiral/hider.hpp"

#include "ai/admiral/exploration.hpp"
#include "ai/admiral/place_features.hpp"
#include "rules/placement.hpp"

namespace seabattle::ai {
namespace {

/// A bent ship has thousands of places, and a sample of them leaves enough choice.
constexpr std::size_t kMostPlaces = 200;
constexpr int kAttempts = 20;

std::vector<Ship> places_for_next(const Rules& rules, std::span<const Ship> placed,
                                  Random& random) {
    CellSet vacant = rules.sea();
    for (const Ship& ship : placed) {
        vacant -= rules.berth(ship.cells());
    }
    std::vector<Ship> places;
    for_each_ship_within(vacant, rules.fleet[placed.size()], rules.hull,
                         [&](const Ship& place) { places.push_back(place); });
    if (places.size() > kMostPlaces) {
        random.shuffle(places);
        places.resize(kMostPlaces);
    }
    return places;
}

/// Of the `places`.
PlaceDraw draw_place(const Hider& hider, const Rules& rules, std::span<const Ship> placed,
                     const std::vector<Ship>& places, Random& random) {
    PlaceDraw draw{places, place_features(rules, hider.wariness, placed, places)};
    draw.activations = hider.network.run(draw.input);
    std::vector<float> scores;
    for (const Ship& place : places) {
        float score = draw.activations.outputs[scores.size()].front();
        for (int deck = 0; deck < place.length().decks(); ++deck) {
            score -= static_cast<float>(hider.danger[place.deck(deck)]);
        }
        scores.push_back(score);
    }
    draw.chances = Exploration{hider.temperature}.chances(scores);
    draw.chosen = draw_index(draw.chances, random);
    return draw;
}

}  // namespace

HiddenFleet Hider::hide(const Rules& rules, Random& random, std::span<const Ship> longest) const {
    for (int attempt = 0; attempt < kAttempts; ++attempt) {
        std::vector<Ship> ships(longest.begin(), longest.end());
        std::vector<PlaceDraw> draws;
        while (ships.size() < rules.fleet.size()) {
            const std::vector<Ship> places = places_for_next(rules, ships, random);
            if (places.empty()) {
                break;
            }
            draws.push_back(draw_place(*this, rules, ships, places, random));
            ships.push_back(places[draws.back().chosen]);
        }
        if (ships.size() == rules.fleet.size()) {
            if (const std::optional<Fleet> fleet = complete_fleet(rules, ships, random)) {
                return {*fleet, std::move(draws)};
            }
        }
    }
    return {random_fleet(rules, random)};
}

}  // namespace seabattle::ai
