#include "lab/attack/timeline.hpp"

#include <algorithm>
#include <limits>

namespace seabattle::attack {

Timeline::Timeline(const Observation& game)
    : fired_(game.hits() | game.misses()),
      misses_(game.misses()),
      end_(static_cast<double>(game.shots().size())),
      unmarked_(game.unmarked().size()) {
    for (const Cell cell : game.unmarked()) {
        times_[cell] = static_cast<float>(end_);
    }
    Observation seen{game.rules()};
    for (const Shot& shot : game.shots()) {
        const CellSet water = seen.proven_water();
        seen.record(shot);
        const CellSet cleared = seen.proven_water() - water;
        heard_ |= shot.answer.outcome == Outcome::miss ? cleared - fired_ : CellSet{};
        for (const Cell cell : cleared | CellSet{shot.cell}) {
            times_[cell] = static_cast<float>(seen.shots().size());
        }
    }
}

double Timeline::finds(const Ship& place) const {
    constexpr double kShotsRoundANear = 3;
    const int decks = place.length().decks();
    double first = std::numeric_limits<double>::max();
    double cleared = end_;
    for (int deck = 0; deck < decks; ++deck) {
        const Cell cell = place.deck(deck);
        if (fired_.contains(cell) || heard_.contains(cell)) {
            first = std::min(first, times_[cell] + (heard_.contains(cell) ? kShotsRoundANear : 0));
        } else {
            cleared = std::min(cleared, double{times_[cell]});
        }
    }
    // The search would have gone on, and met a place that it spared halfway through what was left.
    return place.cells().meets(fired_ | heard_) ? first : (cleared + end_ + unmarked_ / decks) / 2;
}

double Timeline::finds_all(std::span<const Ship> ships, std::optional<Ship> lifted) const {
    double last = 0;
    for (const Ship& ship : ships) {
        last = std::max(last, ship == lifted ? 0 : finds(ship));
    }
    return last;
}

int Timeline::spared(const CellSet& ring, double found) const {
    return static_cast<int>(
        std::ranges::count_if(ring & misses_, [&](Cell cell) { return times_[cell] > found; }));
}

}  // namespace seabattle::attack
