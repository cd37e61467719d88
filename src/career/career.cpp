#include "career/career.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "rules/rules_notation.hpp"

namespace seabattle::career {
namespace {

constexpr double kEloScale = 400;

/// A fleet on paper is never shown, so it could have dodged.
bool is_rated(const Summary& game) {
    return game.level && game.purpose == game::Purpose::regular && !game.assisted &&
           !game.on_paper && !game.rules.own;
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

bool counts_without_help(const game::Record& game) {
    return is_rated(Summary{.purpose = game.purpose,
                            .rules = game.setup.rules,
                            .level = game.setup.sides.away.level(),

                            .on_paper = !game.setup.sides.home.fleet});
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
    Career career;
    const auto award = [&](Medal medal, bool earned) {
        if (earned) {
            career.medals.insert(medal);
        }
    };
    int streak = 0;
    int played_out = 0;
    std::set<std::string> rules_won;
    for (std::size_t left = history.size(); left > 0; --left) {
        const Summary& game = history[left - 1];
        award(Medal::with_friend, !game.level && !game.program_name && !game.undecided &&
                                      !game.claimed && !game.resigned);
        if (!is_rated(game)) {
            continue;
        }
        // A newcomer's rating moves faster.
        const double pace = ++career.games <= 10 ? 60 : 32;
        const double gap = rating_of(game.level.value()) - career.rating;
        career.rating += pace * ((game.won ? 1 : 0) - 1 / (1 + std::pow(10, gap / kEloScale)));
        while (next_rank(career.rank) &&
               career.rating >= rating_of(next_rank(career.rank).value())) {
            career.rank = next_rank(career.rank).value();
        }
        played_out += game.resigned ? 0 : 1;
        streak = game.won && game.level >= ai::Level::cadet ? streak + 1 : 0;
        if (game.won) {
            award_for_win(game, career.medals);
            rules_won.insert(to_string(game.rules));
        }
        award(Medal::streak, streak >= 5);
        award(Medal::broadside, game.longest_run >= 8);
    }
    award(Medal::explorer, rules_won.size() >= 4);
    award(Medal::veteran, played_out >= 50);
    award(Medal::graduate, progress.lessons.size() >= kLessonCount);
    award(Medal::daily, std::ranges::any_of(progress.daily, [&](const auto& entry) {
              return progress.daily_streak(entry.first) >= 7;
          }));
    return career;
}

std::optional<ai::Level> level_to_try(std::span<const Summary> history) {
    if (history.empty() || !is_rated(history.front())) {
        return std::nullopt;
    }
    const ai::Level level = history.front().level.value();
    int wins = 0;
    bool in_a_row = true;
    for (const Summary& game : history) {
        if (is_rated(game) && game.won && game.level > level) {
            return std::nullopt;
        }
        if (is_rated(game) && game.level == level) {
            in_a_row = in_a_row && game.won;
            wins += in_a_row ? 1 : 0;
        }
    }
    return wins == 3 && level != ai::Level::admiral
               ? std::optional{static_cast<ai::Level>(static_cast<int>(level) + 1)}
               : std::nullopt;
}

}  // namespace seabattle::career
