#include "cli/arena_command.hpp"

#include <fmt/format.h>

#include <ostream>

#include "cli/arena/report.hpp"
#include "cli/flags.hpp"
#include "cli/player_flags.hpp"

namespace seabattle::cli {
namespace {

constexpr std::size_t kDefaultGames = 1'000;

/// One line that is redrawn on a terminal; elsewhere, a line for each tenth.
class ProgressMeter {
public:
    ProgressMeter(const Console& console, std::size_t games) : console_(console), games_(games) {}

    void show(std::size_t played) {
        const std::size_t step = played * (console_.err_is_terminal ? 1'000 : 10) / games_;
        if (std::exchange(step_, step) != step) {
            console_.err << fmt::format("{} of {} games{}", played, games_,
                                        console_.err_is_terminal ? '\r' : '\n')
                         << std::flush;
        }
    }

    void clear() const { console_.err << (console_.err_is_terminal ? "\x1b[K" : "") << std::flush; }

private:
    const Console& console_;
    std::size_t games_;
    std::size_t step_ = 0;
};

std::string checked_fleets_name(std::string_view name) {
    if (name.empty()) {
        throw BadInput("fleets are " + fleet_choices());
    }
    return std::string{name};
}

class ArenaCommand final : public Command {
public:
    Usage usage() override {
        return {"arena", "Measure a player against fleets, or against a rival",
                player_.around(
                    {option("--rival", "PLAYER", "Play whole games against this player",
                            names_.players.away, checked_player_name),
                     option("--fleets", "FLEETS",
                            "What the player fires at: " + fleet_choices() +
                                " (default: the rival's own, or uniform)",
                            names_.fleets.away, checked_fleets_name),
                     option("--own-fleets", "FLEETS",
                            "What the rival fires at (default: the player's own)",
                            names_.fleets.home, checked_fleets_name),
                     rules_flag(rules_),
                     count_flag(
                         "--games",
                         fmt::format("Default: {}, or one for each fleet of a file", kDefaultGames),
                         games_, kMostGames),
                     count_flag("--series", "Play in series of N games, in which players may learn",
                                series_, 10'000),
                     count_flag("--max-forfeits", "Stop at this many forfeits", max_forfeits_,
                                kMostGames),
                     player_.threads_flag(),
                     toggle("--progress", "Show progress even if standard error is no terminal",
                            progress_),
                     json_flag(json_)})};
    }

    Status run(const Console& console) override {
        if (names_.players.away.empty() && !names_.fleets.home.empty()) {
            throw WrongUsage("--own-fleets needs a --rival to fire at them");
        }
        if (names_.players.away.empty() && names_.fleets.away.empty()) {
            names_.fleets.away = "uniform";
        }
        names_.players.home = player_.name;
        const Lineup lineup = player_.lineup(rules_, console.in);
        const lab::Contest contest = arrange(lineup);
        ProgressMeter meter{console, contest.games};
        const auto results = lab::hold_contest(contest, lineup.threads, [&](std::size_t played) {
            if (progress_ || console.err_is_terminal) {
                meter.show(played);
            }
        });
        meter.clear();
        const Report report{contest, names_, results};
        console.out << (json_ ? as_json(report) : as_text(report));
        return report.forfeits.empty() ? Status::ok : kForfeited;
    }

private:
    [[nodiscard]] lab::Contest arrange(const Lineup& lineup) const {
        lab::Contest contest{
            .rules = rules_, .seed = lineup.seed, .series = series_, .max_forfeits = max_forfeits_};
        std::optional<std::size_t> games = games_;
        for (const Side side : {Side::away, Side::home}) {
            if (!names_.fleets[side].empty()) {
                const NamedFleets fleets = lineup.seen_by(other(side)).fleets(names_.fleets[side]);
                contest.competitors[side].fleets = fleets.draw;
                games = games ? games : fleets.count;
            }
        }
        for (const Side side : kBothSides) {
            if (!names_.players[side].empty()) {
                contest.competitors[side].make_bot =
                    lineup.seen_by(side).player(names_.players[side]);
            }
        }
        const std::size_t length = series_.value_or(1);
        contest.games = (games.value_or(kDefaultGames) + length - 1) / length * length;
        return contest;
    }

    PlayerFlags player_;
    GivenNames names_;
    Rules rules_;
    std::optional<std::size_t> games_;
    std::optional<std::size_t> series_;
    std::size_t max_forfeits_ = 5;
    bool progress_ = false;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> arena_command() {
    return std::make_unique<ArenaCommand>();
}

}  // namespace seabattle::cli
