#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "cli/arena/report.hpp"
#include "rules/notation.hpp"
#include "rules/rules_notation.hpp"

namespace seabattle::cli {
namespace {

std::string entry(std::string_view label, std::string_view value) {
    return value.empty() ? "" : fmt::format("{:<13}{}\n", label, printable(value));
}

std::string estimate_text(const lab::Sample& tally, double scale = 1, std::string_view unit = "") {
    if (tally.count() == 0) {
        return "-";
    }
    const std::optional<double> error = tally.standard_error();
    return fmt::format("{:.2f}{}{}", *tally.mean() * scale, unit,
                       error ? fmt::format(" ± {:.2f}", *error * scale) : "");
}

std::string wins_text(const Score& score) {
    return fmt::format("{} ({} of {})", estimate_text(score.wins, 100, "%"), score.wins.sum(),
                       score.wins.count());
}

std::string heading_text(const Report& report) {
    const lab::Contest& contest = report.contest;
    std::string games = std::to_string(report.overall.wins.count());
    if (report.overall.wins.count() < contest.games) {
        games += fmt::format(" of {}, stopped by forfeits", contest.games);
    }
    if (contest.series) {
        games += fmt::format(", in series of {}", *contest.series);
    }
    return entry("player", report.names.players.home) +
           entry("own fleets", report.names.fleets.home) +
           entry("rival", report.names.players.away) + entry("fleets", report.names.fleets.away) +
           entry("rules", to_string(contest.rules)) + entry("seed", to_string(contest.seed)) +
           entry("games", games);
}

std::string histogram_text(const lab::Sample& tally) {
    constexpr std::int64_t kMostBars = 24;
    constexpr std::size_t kLongestBar = 50;
    const std::int64_t least = tally.percentile(0);
    const std::int64_t span = (tally.percentile(100) - least) / kMostBars + 1;
    std::vector<std::size_t> bars;
    for (const auto& [value, times] : tally.histogram()) {
        bars.resize(static_cast<std::size_t>((value - least) / span + 1));
        bars.back() += times;
    }
    const std::size_t most = std::ranges::max(bars);
    std::string text;
    std::int64_t from = least;
    for (const std::size_t games : bars) {
        const std::string range =
            span == 1 ? std::to_string(from) : fmt::format("{}-{}", from, from + span - 1);
        const std::string bar((games * kLongestBar + most - 1) / most, '#');
        text += fmt::format("{:>7} {:>7}{}{}\n", range, games, bar.empty() ? "" : " ", bar);
        from += span;
    }
    return text;
}

std::string shots_text(const Report& report) {
    const lab::Sample& shots = report.overall.shots;
    if (shots.count() == 0) {
        return "";
    }
    std::string percentiles;
    for (const std::size_t percent : Report::kPercentiles) {
        percentiles += fmt::format("{}%: {}  ", percent, shots.percentile(percent));
    }
    const bool salvo = report.contest.rules.turn == Turn::salvo;
    return entry("mean shots", estimate_text(shots) +
                                   (shots.standard_error() ? " (standard error)" : "") +
                                   (report.contest.is_duel() ? " in the games it won" : "")) +
           entry("mean salvos", salvo ? estimate_text(report.overall.volleys) : "") +
           entry("percentiles", trimmed(percentiles)) + "\n  shots   games\n" +
           histogram_text(shots);
}

std::string series_text(const Report& report) {
    std::string text = report.contest.series ? "\nby game of the series\n" : "";
    std::size_t place = 0;
    for (const Score& score : report.by_place_in_series) {
        text += fmt::format("{:>7}  shots {}{}\n", ++place, estimate_text(score.shots),
                            report.contest.is_duel() ? "  wins " + wins_text(score) : "");
    }
    return text;
}

}  // namespace

std::string as_text(const Report& report) {
    std::string text = heading_text(report);
    if (report.contest.is_duel()) {
        text += entry("wins", wins_text(report.overall)) +
                entry("  as first", wins_text(report.by_first_to_fire.home)) +
                entry("  as second", wins_text(report.by_first_to_fire.away));
    }
    for (const ForfeitedGame& forfeit : report.forfeits) {
        text += entry("forfeit",
                      fmt::format("game {}, by the {}: {}", forfeit.game,
                                  forfeit.side == Side::home ? "player" : "rival", forfeit.reason));
    }
    return text + shots_text(report) + series_text(report);
}

}  // namespace seabattle::cli
