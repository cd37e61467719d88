#include "lab/tune/study.hpp"

#include <algorithm>
#include <cmath>

#include "ai/admiral/hider.hpp"
#include "ai/families.hpp"

namespace seabattle::tune {
namespace {

Fleet some_fleet(const Rules& rules, Random& random) {
    if (random.below(5) == 0) {
        return ai::draw_fleet(random.pick(ai::kFamilyWords.values()), rules, random);
    }
    const double most = rules.miss == Miss::nearby ? 1 : 6;
    return ai::Hider{most * random.fraction(), 3 * random.fraction()}.hide(rules, random);
}

/// Those that decide games, and at times a few more.
int ships_to_move(const Rules& rules, Random& random) {
    const auto deciding = std::ranges::count_if(
        rules.fleet, [&](Length length) { return attack::decides(rules, length); });
    return static_cast<int>(deciding) + random.below(3);
}

}  // namespace

Study::Study(Rules rules, attack::PlaceCosts& usual, Random& random)
    : rules_(std::move(rules)),
      usual_(&usual),
      start_(some_fleet(rules_, random)),
      kept_(ai::longest_of(start_, ships_to_move(rules_, random), random)) {}

double Study::cost_with(const Ship& place) const {
    // A few games show mostly luck, so they are diluted with so many that show nothing.
    constexpr double kDoubt = 12;
    const CellSet ring = rules_.berth(place.cells()) - place.cells();
    double cost = 0;
    for (const auto& [timeline, kept_found] : games_) {
        const double found = timeline.finds(place);
        cost += std::max(found, kept_found) - timeline.spared(ring, found);
    }
    // Only one of the shortest ships is found last.
    const int twins = place.length() == rules_.fleet.back() ? ai::shortest_in(rules_) : 1;
    cost /= (static_cast<double>(games_.size()) + kDoubt) * std::sqrt(twins);
    return cost + usual_->of(rules_, place, start_);
}

Fleet Study::next_fleet(Random& random) const {
    // Several ships that all lay alike would give each other away.
    const double shots_for_a_nat =
        rules_.turn == Turn::salvo ? 1.5 : 0.15 * ai::shortest_in(rules_);
    const ai::Hider hider{
        .liking = [&](const Ship& place) { return cost_with(place) / shots_for_a_nat; }};
    return hider.complete(rules_, kept_, random).value_or(start_);
}

void Study::observe(const Fleet& fleet, const Observation& game, double excess) {
    const attack::Timeline timeline{game};
    usual_->learn(rules_, fleet, timeline);
    games_.push_back({timeline, timeline.finds_all(kept_)});
    excess_.add(excess);
}

bool Study::is_over() const {
    constexpr double kLeastGames = 16;
    constexpr double kMostGames = 80;
    constexpr double kGamesForEachPercent = 9;
    return static_cast<double>(games_.size()) >=
           std::min(kLeastGames + kGamesForEachPercent * 100 * std::max(excess_.mean(), 0.0),
                    kMostGames);
}

}  // namespace seabattle::tune
