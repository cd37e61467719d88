#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "career/summary.hpp"

namespace seabattle::career {

/// Sums over some games against the computer. A challenge counts as a game, but not for its shots.
struct Tally {
    int games = 0;
    int wins = 0;
    /// Games, won or lost, with a hint or the live heat map.
    int assisted = 0;
    /// Wins by sinking the whole fleet, and the shots that they took.
    int sweeps = 0;
    int sweep_shots = 0;

    void add(const Summary& game);
    /// The mean number of shots that it took to sink a fleet.
    [[nodiscard]] std::optional<double> mean_shots() const;

    bool operator==(const Tally&) const = default;
};

struct RulesTally {
    Rules rules;
    Tally tally;
};

struct Statistics {
    static constexpr std::size_t kBestGames = 5;
    static constexpr std::size_t kLatestGames = 30;

    Tally total;
    std::map<ai::Level, Tally> by_level;
    /// Most played first.
    std::vector<RulesTally> by_rules;
    /// Wins in a row.
    int current_streak = 0;
    int longest_streak = 0;
    /// The wins in the fewest shots, best first.
    std::vector<Summary> best;
    /// The last that were played out without help, oldest first.
    std::vector<Summary> latest;
};

/// The wins of a history's owner, at `home`, and of a rival at the same screen.
BySide<int> score_against(std::span<const Summary> history, const std::string& rival);

/// Of the games against the computer in a history, which is newest first; practice is left out.
/// Shots compare only under the same rules, so it can keep to one set.
Statistics statistics_of(std::span<const Summary> history,
                         const std::optional<Rules>& only = std::nullopt);

}  // namespace seabattle::career
