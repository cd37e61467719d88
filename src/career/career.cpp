#include "career/career.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "rules/rules_notation.hpp"

namespace seabattle::career {
namespace {

constexpr double kEloScale = 400;

/// A fleet on paper is never shown, so it could have dodged.
bool counts(const Summary& game) {
    // Help forgoes a win, but does not escape a loss.
    const bool excused = game.assisted && (game.won || game.on_old_ladder);
    return game.level && game.purpose == game::Purpose::regular && !excused && !game.on_paper &&
           !game.rules.own;
}

/// The most that a game moves the rating, after so many `earlier` ones. A newcomer's moves fast.
double pace_of(const Summary& game, int earlier) {
    constexpr int kSettled = 32;
    if (game.on_old_ladder) {
        return earlier < 10 ? 60 : kSettled;
    }
    return std::max(160 - 16 * std::min(earlier, 10), kSettled);
}

/// Parrot hardly fires back, so most of these need a stronger level.
void award_for_win(const Summary& game, std::set<Medal>& medals) {
    const auto award = [&](Medal medal, bool earned) {
        if (earned) {
            medals.insert(medal);
        }
    };
    const bool contested = game.level >= ai::Level::cadet;
    award(Medal::first_win, true);
    award(Medal::captain, game.level >= ai::Level::captain);
    award(Medal::admiral, game.level == ai::Level::admiral);
    award(Medal::sharpshooter, contested && game.rules == Rules{} && game.shots <= 48);
    award(Medal::last_ship, contested && game.ships_left == 1 && game.rules.fleet.size() > 3);
    award(Medal::unscathed,
          game.level >= ai::Level::sailor && 2 * game.rival_hits <= game.rules.decks());
}

}  // namespace

bool is_rated(const game::Record& game) {
    return counts({.purpose = game.purpose,
                   .rules = game.setup.rules,
                   .level = game.setup.sides.away.level(),
                   .on_paper = !game.setup.sides.home.fleet});
}

bool is_at_stake(const game::Record& game) {
    return is_rated(game) &&
           std::ranges::count(game.log.volleys(), Side::home, &Volley::shooter) > 0;
}

double rating_of(ai::Level level) {
    // About how often each level beats the one below. Ranks are worked out anew from the logbook,
    // so these stay when a level's play changes. Parrot's step is cut to that of 97%, or a win over
    // it would be worth nothing.
    constexpr std::array kLadder{0.97, 0.692, 0.683, 0.651, 0.653};
    constexpr double kCadet = 1000;
    const auto step = [&](std::size_t index) {
        return kEloScale * std::log10(kLadder.at(index) / (1 - kLadder.at(index)));
    };
    double rating = kCadet - step(0);
    for (std::size_t index = 0; index < static_cast<std::size_t>(level); ++index) {
        rating += step(index);
    }
    return rating;
}

double rating_of(Rank rank) {
    constexpr std::array<double, 7> kStarts{0, 950, 1050, 1170, 1290, 1400, 1520};
    return kStarts.at(static_cast<std::size_t>(rank));
}

std::optional<Rank> next_rank(Rank rank) {
    return rank == Rank::legend ? std::nullopt
                                : std::optional{static_cast<Rank>(static_cast<int>(rank) + 1)};
}

Career career_of(std::span<const Summary> history, const Progress& progress) {
    Career career{.honours = progress.honours};
    Honours& honours = career.honours;
    const auto award = [&](Medal medal, bool earned) {
        if (earned) {
            honours.medals.insert(medal);
        }
    };
    int streak = 0;
    int played_out = 0;
    std::set<std::string> rules_won;
    for (std::size_t left = history.size(); left > 0; --left) {
        const Summary& game = history[left - 1];
        award(Medal::with_friend, !game.level && !game.program_name && !game.undecided &&
                                      !game.claimed && !game.resigned);
        if (!counts(game)) {
            continue;
        }
        const double pace = pace_of(game, career.games++);
        const double gap = rating_of(game.level.value()) - career.rating;
        career.rating += pace * ((game.won ? 1 : 0) - 1 / (1 + std::pow(10, gap / kEloScale)));
        while (next_rank(honours.rank) &&
               career.rating >= rating_of(next_rank(honours.rank).value())) {
            honours.rank = next_rank(honours.rank).value();
        }
        played_out += game.resigned ? 0 : 1;
        streak = game.won && game.level >= ai::Level::cadet ? streak + 1 : 0;
        if (game.won) {
            award_for_win(game, honours.medals);
            honours.beaten.insert(game.level.value());
            rules_won.insert(to_string(game.rules));
        }
        award(Medal::streak, streak >= 5);
        award(Medal::broadside, game.longest_run >= 8 && !game.assisted);
    }
    award(Medal::explorer, rules_won.size() >= 4);
    award(Medal::veteran, played_out >= 50);
    // The arsenal is another game, so its lesson is not needed.
    award(Medal::graduate,
          progress.lessons.size() - progress.lessons.count("arsenal") >= kLessonCount - 1);
    award(Medal::daily, std::ranges::any_of(progress.daily, [&](const auto& entry) {
              return progress.daily_streak(entry.first) >= 7;
          }));
    return career;
}

std::optional<ai::Level> level_to_try(const Summary& newest, const Career& career) {
    const std::set<ai::Level>& beaten = career.honours.beaten;
    if (!counts(newest) || !newest.won || newest.level == ai::Level::admiral ||
        beaten.upper_bound(newest.level.value()) != beaten.end()) {
        return std::nullopt;
    }
    return static_cast<ai::Level>(static_cast<int>(newest.level.value()) + 1);
}

}  // namespace seabattle::career
