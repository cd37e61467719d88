#include "lab/tune/opponent_pool.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "ai/admiral/exploration.hpp"
#include "base/bad_input.hpp"

namespace seabattle::tune {

OpponentPool::OpponentPool(Rules rules, const std::map<std::string, double>& shares)
    : rules_(std::move(rules)), stranger_(rules_, {}), rivals_(opponents()) {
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
}

TrainingGame OpponentPool::next(Random& random) {
    constexpr double kAcquaintances = 0.06;
    if (random.fraction() < kAcquaintances) {
        return against_acquaintance(random);
    }
    const std::size_t rival = ai::draw_index(shares_, random);
    const Fleet fleet = rivals_[rival].place(rules_, random);
    shown_[rival].add({rules_, fleet});
    return {fleet, stranger_, rivals_[rival].family};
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
