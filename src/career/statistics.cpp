#include "career/statistics.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

namespace seabattle::career {
namespace {

using Games = std::vector<const Summary*>;

/// The fleet of a challenge may have been seen before, so its shots say nothing.
bool shots_count(const Summary& game) {
    return game.purpose != game::Purpose::challenge;
}

bool is_sweep(const Summary& game) {
    return game.won && !game.resigned && shots_count(game);
}

std::optional<double> mean_of(int sum, int count) {
    return count > 0 ? std::optional{static_cast<double>(sum) / count} : std::nullopt;
}

std::vector<RulesTally> tallies_by_rules(const Games& games) {
    std::vector<RulesTally> tallies;
    for (const Summary* const game : games) {
        const auto found = std::ranges::find(tallies, game->rules, &RulesTally::rules);
        RulesTally& row =
            found != tallies.end() ? *found : tallies.emplace_back(RulesTally{game->rules, {}});
        row.tally.add(*game);
    }
    std::ranges::stable_sort(tallies, std::greater{},
                             [](const RulesTally& row) { return row.tally.games; });
    return tallies;
}

std::vector<Summary> best_of(Games games) {
    std::erase_if(games, [](const Summary* game) { return !is_sweep(*game); });
    std::ranges::stable_sort(games, {}, [](const Summary* game) {
        return std::tuple{game->shots, game->assisted};
    });
    std::vector<Summary> best;
    for (std::size_t place = 0; place < std::min(games.size(), Statistics::kBestGames); ++place) {
        best.push_back(*games[place]);
    }
    return best;
}

std::vector<Summary> latest_of(Games games) {
    std::erase_if(games, [](const Summary* game) {
        return game->resigned || game->assisted || !shots_count(*game);
    });
    std::vector<Summary> latest;
    for (const Summary* const game :
         std::span{games}.last(std::min(games.size(), Statistics::kLatestGames))) {
        latest.push_back(*game);
    }
    return latest;
}

}  // namespace

void Tally::add(const Summary& game) {
    ++games;
    wins += game.won ? 1 : 0;
    assisted += game.assisted ? 1 : 0;
    if (is_sweep(game)) {
        ++sweeps;
        sweep_shots += game.shots;
    }
}

std::optional<double> Tally::mean_shots() const {
    return mean_of(sweep_shots, sweeps);
}

BySide<int> score_against(std::span<const Summary> history, const std::string& rival) {
    BySide<int> wins{};
    for (const Summary& game : history) {
        wins[game.won ? Side::home : Side::away] += game.rival == rival ? 1 : 0;
    }
    return wins;
}

Statistics statistics_of(std::span<const Summary> history, const std::optional<Rules>& only) {
    Games games;
    for (const Summary& game : history) {
        if (game.level && game.purpose != game::Purpose::practice &&
            (!only || game.rules == *only)) {
            games.push_back(&game);
        }
    }
    std::ranges::reverse(games);

    Statistics statistics{
        .by_rules = tallies_by_rules(games), .best = best_of(games), .latest = latest_of(games)};
    for (const Summary* const game : games) {
        statistics.total.add(*game);
        statistics.by_level[*game->level].add(*game);
        statistics.current_streak = game->won ? statistics.current_streak + 1 : 0;
        statistics.longest_streak = std::max(statistics.longest_streak, statistics.current_streak);
    }
    return statistics;
}

}  // namespace seabattle::career
