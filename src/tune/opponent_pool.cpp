#include "tune/opponent_pool.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "ai/admiral/exploration.hpp"
#include "rules/bad_input.hpp"

namespace seabattle::tune {
namespace {

/// Few enough that each answers a change of policy soon, and enough that none can be memorised.
constexpr std::size_t kAdversaries = 40;
constexpr int kGamesPerMove = 8;
constexpr int kGamesToProve = 48;

}  // namespace

OpponentPool::OpponentPool(Rules rules, const std::map<std::string, double>& shares, double tricks,
                           Random& random)
    : rules_(std::move(rules)), stranger_(rules_, {}), rivals_(opponents()), trick_share_(tricks) {
    for (const auto& [name, share] : shares) {
        std::ranges::find(rivals_, opponent_named(name).name, &Opponent::name)->training_share =
            share;
    }
    std::erase_if(rivals_, [](const Opponent& rival) { return !(rival.training_share > 0); });
    if (rivals_.empty()) {
        throw BadInput("no opponent has a share above 0");
    }
    for (const Opponent& rival : rivals_) {
        shares_.push_back(rival.training_share);
    }
    const double total = std::accumulate(shares_.begin(), shares_.end(), 0.0);
    for (double& share : shares_) {
        share /= total;
    }
    shown_.resize(rivals_.size());
    while (tricks > 0 && adversaries_.size() < kAdversaries) {
        adversaries_.push_back({attack::Trick{rules_, random}});
    }
}

TrainingGame OpponentPool::next(Random& random) {
    constexpr double kAcquaintances = 0.06;
    if (random.fraction() < trick_share_) {
        const auto index = static_cast<std::size_t>(random.below(int{kAdversaries}));
        return {adversaries_[index].trick.fleet(), stranger_, std::nullopt, index};
    }
    if (random.fraction() < kAcquaintances) {
        return against_acquaintance(random);
    }
    const std::size_t rival = ai::draw_index(shares_, random);
    const Fleet fleet = rivals_[rival].place(rules_, random);
    shown_[rival].add({rules_, fleet});
    return {fleet, stranger_, rivals_[rival].family};
}

void OpponentPool::report(const TrainingGame& game, const Observation& seen, Random& random) {
    if (!game.trick) {
        return;
    }
    Adversary& adversary = adversaries_[*game.trick];
    adversary.trick.observe(seen);
    const auto shots = static_cast<double>(seen.shots().size());
    adversary.cost += (shots - adversary.cost) / std::min(++adversary.games, kGamesToProve);
    if (adversary.games % kGamesPerMove == 0) {
        adversary.trick.move_ship(random);
    }
    if (random.below(3 * kGamesToProve) == 0) {
        replace_cheapest(random);
    }
}

void OpponentPool::replace_cheapest(Random& random) {
    const auto proven_cost = [](const Adversary& each) {
        return each.games < kGamesToProve ? kLargestBoard.area() : each.cost;
    };
    Adversary& cheapest = *std::ranges::min_element(adversaries_, {}, proven_cost);
    if (random.below(3) > 0) {
        cheapest = {attack::Trick{rules_, random}};
    } else {
        cheapest = {std::ranges::max_element(adversaries_, {}, &Adversary::cost)->trick};
        cheapest.trick.mutate(random);
    }
}

TrainingGame OpponentPool::against_acquaintance(Random& random) const {
    const auto rival = static_cast<std::size_t>(random.below(static_cast<int>(rivals_.size())));
    Fleet fleet = rivals_[rival].place(rules_, random);
    ai::Memory memory = shown_[rival];
    if (!memory.games.empty()) {
        // Short acquaintances are the commoner.
        const int most = 1 + random.below(static_cast<int>(memory.games.size()));
        const int known = random.below(2) == 0 ? most : 1 + random.below(most);
        memory.games.erase(memory.games.begin(), memory.games.end() - known);
    }
    if (!memory.games.empty() && random.below(8) == 0) {
        const Fleet favourite = random.pick(memory.games).fleet.value();
        for (int again = random.below(5); again > 0; --again) {
            memory.add({rules_, favourite});
        }
        fleet = random.below(3) > 0 ? favourite : fleet;
    }
    return {fleet, ai::Prior{rules_, memory}};
}

}  // namespace seabattle::tune
