#include "attack/trick_search.hpp"

#include <algorithm>
#include <cmath>

#include "rules/estimate.hpp"

namespace seabattle::attack {
namespace {

/// How many tricks go on in each round. Every round, and the final, gets as many games.
constexpr std::array kTricksInRound{48, 24, 12, 6, 6};
constexpr int kMovesInRound = 12;
constexpr std::size_t kFinalists = 3;

struct Contender {
    Trick trick;
    /// Of its present fleet.
    Estimate cost;
    /// A running mean over its latest fleets, which is steadier.
    double form = 0;
};

/// Plays `games` games against each contender, which learns from them.
std::vector<Estimate> play_all(std::vector<Contender>& contenders, int games,
                               const PlayGames& play) {
    std::vector<Fleet> fleets;
    for (const Contender& each : contenders) {
        fleets.insert(fleets.end(), static_cast<std::size_t>(games), each.trick.fleet());
    }
    std::vector<Estimate> costs(contenders.size());
    std::size_t index = 0;
    for (const Observation& game : play(fleets)) {
        const std::size_t owner = index++ / static_cast<std::size_t>(games);
        contenders[owner].trick.observe(game);
        costs[owner].add(static_cast<double>(game.shots().size()));
    }
    return costs;
}

/// Moves a ship of each, and takes back a move that clearly made the fleet cheaper.
void move_all(std::vector<Contender>& contenders, int games, const PlayGames& play,
              Random& random) {
    std::vector<Fleet> before;
    for (Contender& each : contenders) {
        before.push_back(each.trick.fleet());
        // A ship that is already well placed stays, so another is tried.
        for (int tries = 0; tries < 4 && each.trick.fleet() == before.back(); ++tries) {
            each.trick.move_ship(random);
        }
    }
    const std::vector<Estimate> costs = play_all(contenders, games, play);
    for (std::size_t index = 0; index < contenders.size(); ++index) {
        Contender& each = contenders[index];
        const double noise = std::max(each.cost.error(), costs[index].error());
        if (each.trick.fleet() != before[index] && costs[index].mean() < each.form - noise) {
            each.trick.restore(before[index]);
            each.form -= 0.1 * noise;
        } else {
            each.cost = costs[index];
            each.form += 0.4 * (each.cost.mean() - each.form);
        }
    }
}

void keep_best(std::vector<Contender>& contenders, std::size_t count) {
    std::ranges::stable_sort(contenders, std::greater{}, &Contender::form);
    contenders.erase(contenders.begin() + static_cast<std::ptrdiff_t>(count), contenders.end());
}

void measure_afresh(std::vector<Contender>& contenders, int games, const PlayGames& play) {
    const std::vector<Estimate> costs = play_all(contenders, games, play);
    for (std::size_t index = 0; index < contenders.size(); ++index) {
        contenders[index].cost = costs[index];
        contenders[index].form = costs[index].mean();
    }
}

}  // namespace

std::vector<Fleet> find_tricks(const Rules& rules, std::span<const Fleet> hints, int games,
                               const PlayGames& play, Random& random) {
    const int share = games / static_cast<int>(kTricksInRound.size() + 1);
    std::vector<Contender> contenders;
    for (const Fleet& hint : hints) {
        contenders.push_back({Trick{rules, hint, random}});
    }
    while (std::ssize(contenders) < kTricksInRound.front()) {
        contenders.push_back({Trick{rules, random}});
    }
    for (const int tricks : kTricksInRound) {
        keep_best(contenders, static_cast<std::size_t>(tricks));
        const int each = std::max(share / tricks / (kMovesInRound + 1), 2);
        measure_afresh(contenders, each, play);
        for (int move = 0; move < kMovesInRound; ++move) {
            move_all(contenders, each, play, random);
        }
    }
    measure_afresh(contenders, std::max(share / kTricksInRound.back(), 2), play);
    keep_best(contenders, kFinalists);
    std::vector<Fleet> fleets;
    fleets.reserve(kFinalists);
    for (const Contender& each : contenders) {
        fleets.push_back(each.trick.fleet());
    }
    return fleets;
}

}  // namespace seabattle::attack
