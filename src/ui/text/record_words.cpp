#include "ui/text/record_words.hpp"

#include <algorithm>
#include <vector>

#include "career/career.hpp"
#include "os/clock.hpp"
#include "ui/text/glyphs.hpp"
#include "ui/text/names.hpp"
#include "ui/text/rule_words.hpp"

namespace seabattle::ui {
namespace {

std::string what_was_not_read(const Strings& strings, const store::Notice& notice) {
    using Subject = store::Notice::Subject;
    switch (notice.subject) {
        case Subject::settings: return strings.tr("The settings could not be read.");
        case Subject::player:
            return strings.tr("A player’s favourite fleets and habits could not be read.");
        case Subject::game_in_progress:
            return notice.kind == store::Notice::Kind::damaged
                       ? strings.tr("The unfinished game could not be read, and is lost.")
                       : strings.tr("The unfinished game could not be read.");
        case Subject::finished_game:
            return strings.tr("A game from the logbook could not be read.");
        case Subject::logbook: return strings.tr("The logbook could not be read.");
        case Subject::folder: break;
    }
    return strings.tr("Your saved files could not be read.");
}

}  // namespace

std::string shown_name(const Strings& strings, const career::Player& player) {
    return player.removed && player.called().empty() ? strings.tr("Former player")
                                                     : shown_name(strings, player.profile);
}

std::string shown_name(const Strings& strings, const career::Profile& profile) {
    return profile.called.empty() ? strings.tr_as("default name", "Player")
                                  : drawable_name(profile.called);
}

std::string name_of_day(const Strings& strings, career::Day day) {
    const std::chrono::year_month_day date{day};
    return strings.tr("{0}-{1:02}-{2:02}", int{date.year()}, unsigned{date.month()},
                      unsigned{date.day()});
}

std::string date_of(const Strings& strings, Time time) {
    const std::tm local = os::local_time(time);
    return strings.tr("{0}-{1:02}-{2:02}, {3:02}:{4:02}", local.tm_year + 1900, local.tm_mon + 1,
                      local.tm_mday, local.tm_hour, local.tm_min);
}

std::string label_of(const Strings& strings, const Rules& rules) {
    const std::string name = name_of(strings, rules);
    return preset_name(rules) || rules.own
               ? name
               : fmt::format("{} {}×{}", name, rules.size.width, rules.size.height);
}

std::string description_of(const Strings& strings, const store::Notice& notice) {
    using Kind = store::Notice::Kind;
    const std::string path = notice.path.string();
    const std::string loss = what_was_not_read(strings, notice) + ' ';
    switch (notice.kind) {
        case Kind::damaged:
            return loss + strings.tr("The file is damaged. It is kept, untouched, as {}", path);
        case Kind::newer_version:
            return loss +
                   strings.tr(
                       "A newer version of the game wrote the file. It is kept, untouched, as {}",
                       path);
        case Kind::unreadable:
            return loss +
                   strings.tr("The system would not open the file. It is left as it is: {}", path);
        case Kind::unreadable_folder:
            return loss +
                   strings.tr("The system would not open the folder. It is left as it is: {}",
                              path);
        case Kind::cannot_write: break;
    }
    return strings.tr(
        "Nothing can be saved in {} just now: the disk may be full or read-only. You can play "
        "on, but what is new may be lost when you quit.",
        path);
}

std::string description_of(const Strings& strings, std::span<const store::Notice> notices) {
    constexpr int kMostInFull = 2;
    std::vector<store::Notice> ordered{notices.begin(), notices.end()};
    std::ranges::stable_sort(ordered, {}, &store::Notice::subject);
    std::string text;
    int count = 0;
    for (const store::Notice& notice : ordered) {
        if (++count <= kMostInFull) {
            text += (text.empty() ? "" : "\n") + description_of(strings, notice);
            continue;
        }
        if (count == kMostInFull + 1) {
            text += '\n' + strings.tr_n("{} more file is kept, untouched.",
                                        "{} more files are kept, untouched.",
                                        static_cast<int>(ordered.size()) - kMostInFull);
        }
        if (const std::string loss = what_was_not_read(strings, notice);
            text.find(loss) == std::string::npos) {
            text += ' ' + loss;
        }
    }
    return text;
}

std::string label_of(const Strings& strings, const game::Record& game) {
    std::string opponent = strings.tr("Two players");
    if (game.against<ai::Computer>()) {
        opponent = name_of(strings, game.computer().level);
    } else if (game.against<game::Program>()) {
        opponent = program_name(strings, game.program().name);
    }
    return fmt::format("{}, {}", opponent, label_of(strings, game.setup.rules));
}

std::string remark_on(const Strings& strings, game::Purpose purpose,
                      std::optional<int> shots_to_beat) {
    switch (purpose) {
        case game::Purpose::regular: return {};
        case game::Purpose::practice: return strings.tr("Practice: the statistics leave it out.");
        case game::Purpose::challenge: break;
    }
    return shots_to_beat ? strings.tr_n("Your friend sank the enemy in {} shot.",
                                        "Your friend sank the enemy in {} shots.", *shots_to_beat)
                         : strings.tr("A challenge: sink the enemy.");
}

std::string remark_on_result(const Strings& strings, const game::Record& game,
                             const Observation& seen) {
    if (game.against<game::Program>()) {
        return strings.tr("Games against a program are not rated.");
    }
    if (game.setup.rules.own && game.against<ai::Computer>() &&
        game.purpose == game::Purpose::regular) {
        return strings.tr("Games with a handicap are not rated.");
    }
    if (game.assisted && career::is_rated(game) && game::winner_of(game) == Side::home) {
        return strings.tr("Played with help: a win earns no points.");
    }
    if (game.purpose == game::Purpose::challenge && !game.shots_to_beat) {
        return {};
    }
    if (!game.shots_to_beat || !seen.all_sunk() || game.assisted) {
        return remark_on(strings, game.purpose, game.shots_to_beat);
    }
    const int own = seen.shots_made();
    const int theirs = *game.shots_to_beat;
    if (own == theirs) {
        return strings.tr("A draw with your friend. Shots: {} each.", own);
    }
    return own < theirs ? strings.tr("You beat your friend! Shots: {} to {}.", own, theirs)
                        : strings.tr("Your friend did better. Shots: {} to {}.", own, theirs);
}

}  // namespace seabattle::ui
