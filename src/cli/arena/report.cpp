#include "cli/arena/report.hpp"

#include <utility>

namespace seabattle::cli {
namespace {

void add_to(Score& score, const lab::GameResult& result, std::size_t series) {
    score.wins.add(result.winner == Side::home ? 1 : 0, series);
    if (result.winner == Side::home && !result.forfeit) {
        score.shots.add(result.shots, series);
        score.volleys.add(result.volleys, series);
    }
}

}  // namespace

Report::Report(lab::Contest held, GivenNames named, std::span<const lab::GameResult> results)
    : contest(std::move(held)),
      names(std::move(named)),
      by_place_in_series(std::min(contest.series.value_or(0), results.size())) {
    const std::size_t length = contest.series.value_or(1);
    for (std::size_t game = 0; game < results.size(); ++game) {
        const lab::GameResult& result = results[game];
        add_to(overall, result, game / length);
        if (contest.is_duel()) {
            add_to(by_first_to_fire[contest.first_to_fire(game)], result, game / length);
        }
        if (contest.series) {
            add_to(by_place_in_series[game % length], result, game / length);
        }
        if (result.forfeit) {
            forfeits.push_back({game + 1, other(result.winner), *result.forfeit});
        }
    }
}

}  // namespace seabattle::cli
