#include "lab/attack/trick.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "ai/families.hpp"
#include "ai/layouts.hpp"
#include "rules/placement.hpp"

namespace seabattle::attack {
namespace {

/// What the games before a move count for after it.
constexpr double kKeptOfAGame = 0.8;

Fleet starting_fleet(const Rules& rules, Random& random) {
    if (rules.touch == Touch::free && random.below(2) == 0) {
        return random_fleet(rules, random);
    }
    // The families that are not packed are tried less often, since they seldom win.
    if (rules.touch == Touch::free || random.below(3) == 0) {
        return ai::draw_fleet(random.pick(ai::kFamilyWords.values()), rules, random);
    }
    // Under miss=near it may pay as well to spread out.
    const double sign = rules.miss == Miss::nearby && random.below(2) == 0 ? -1 : 1;
    const double packing = sign * (0.5 + 5 * random.fraction());
    return with_mines(rules, random, [&](const Rules& plain) {
        return ai::annealed_fleet(plain, {.packing = packing, .moves = 3000}, random);
    });
}

}  // namespace

Trick::Style Trick::Style::drawn(Random& random) {
    // A shooter with fixed ways is best caught by a trick that trusts its last few games. Against
    // one that varies, only the long run of all the tricks shows anything.
    const bool modest = random.below(3) == 0;
    return {random.fraction(), modest ? 1 : random.fraction(), 3 * random.fraction(),
            modest ? 60 * random.fraction() : 0};
}

Trick::Trick(const Rules& rules, Random& random)
    : Trick(rules, starting_fleet(rules, random), random) {}

Trick::Trick(Rules rules, Fleet start, Random& random)
    : rules_(std::move(rules)), fleet_(std::move(start)), style_(Style::drawn(random)) {}

void Trick::move_shortest(const PlaceCosts& usual, Random& random) {
    std::vector<Ship> ships = fleet_.ships();
    random.shuffle(ships);
    for (const Ship& ship : ships) {
        if (ship.length() == rules_.fleet.back()) {
            move(ship, usual);
        }
    }
    fade(kKeptOfAGame);
}

void Trick::move_any(const PlaceCosts& usual, Random& random) {
    const Fleet before = fleet_;
    move(random.pick(before.ships()), usual);
    fade(fleet_ == before ? 1 : kKeptOfAGame * kKeptOfAGame);
}

void Trick::move(const Ship& lifted, const PlaceCosts& usual) {
    const Length shortest = rules_.fleet.back();
    std::vector<Ship> ships = fleet_.ships();
    CellSet longer;
    for (const Ship& ship : ships) {
        longer |= ship.length() > shortest && ship != lifted ? ship.cells() : CellSet{};
    }
    const CellSet unclaimed = rules_.sea() - rules_.berth(longer);
    const CellSet taken = rules_.berth((fleet_.cells() - lifted.cells()) | fleet_.mines());
    const double packing = lifted.length() > shortest ? style_.packing : 0;
    std::vector<double> ends;
    double games = style_.modesty;
    for (const Game& game : games_) {
        ends.push_back(game.timeline.finds_all(ships, lifted));
        games += game.weight;
    }

    Ship& moved = *std::ranges::find(ships, lifted);
    double best = std::numeric_limits<double>::lowest();
    for_each_ship_within(
        rules_.sea() - taken, lifted.length(), rules_.hull, [&](const Ship& place) {
            const CellSet ring = rules_.berth(place.cells()) - place.cells();
            double shots = style_.modesty * usual.of(rules_, place, fleet_);
            for (std::size_t index = 0; index < games_.size(); ++index) {
                const auto& [timeline, weight] = games_[index];
                const double found = timeline.finds(place);
                shots += weight * (std::max(found, style_.floor * ends[index]) -
                                   style_.clearing * timeline.spared(ring, found));
            }
            if (const double value = shots / games - packing * (ring & unclaimed).size();
                value > best) {
                best = value;
                moved = place;
            }
        });
    fleet_ = Fleet{rules_, ships, fleet_.mines()};
}

void Trick::fade(double factor) {
    constexpr double kForgotten = 0.1;
    for (Game& game : games_) {
        game.weight *= factor;
    }
    std::erase_if(games_, [](const Game& game) { return game.weight < kForgotten; });
}

}  // namespace seabattle::attack
