#pragma once

#include <cstddef>
#include <vector>

#include "ai/level.hpp"
#include "base/estimate.hpp"
#include "base/random.hpp"
#include "game/side.hpp"
#include "os/steps.hpp"
#include "rules/rules.hpp"

namespace seabattle::review {

/// From the hardest for `home` to the easiest, with the rules that have none in the middle. Each
/// step takes from the stronger side its shortest ships, or a row or a column.
std::vector<Rules> handicaps_for(const Rules& rules);

/// Plays whole games of two levels, who start in turns. It gives how many `home` won.
os::Steps<int> count_wins(Rules rules, BySide<ai::Level> levels, Seed seed, int games);

/// Finds the handicap that comes nearest to even odds, and then sharpens its chance. It is told
/// the results of the games that it asks for.
class EvenOdds {
public:
    static constexpr int kGamesAtATime = 10;
    /// The standard error of a chance is then at most 1.6 points.
    static constexpr int kEnoughGames = 1000;

    /// If the rules have one of the handicaps already, it stays, and there is no search.
    explicit EvenOdds(const Rules& rules);

    /// The handicap that is being tried, or has been chosen.
    [[nodiscard]] const Rules& rules() const { return steps_[place_]; }
    /// Above 0 it helps `home`.
    [[nodiscard]] int help() const {
        return static_cast<int>(place_) - static_cast<int>(steps_.size() / 2);
    }
    /// Of `home`, under these rules.
    [[nodiscard]] const Estimate& chance() const { return chances_[place_]; }
    [[nodiscard]] bool searching() const { return searching_; }

    /// Of kGamesAtATime under rules().
    void add(int wins);
    /// By hand, which ends the search.
    void step(int delta);

private:
    std::vector<Rules> steps_;
    std::vector<Estimate> chances_;
    std::size_t place_;
    bool searching_ = true;
};

}  // namespace seabattle::review
