#include "ui/battle/result_news.hpp"

#include <algorithm>

#include "career/statistics.hpp"
#include "store/formats.hpp"
#include "ui/text/career_words.hpp"

namespace seabattle::ui {

ResultNews ResultNews::of(const Strings& strings, store::Logbook& logbook,
                          const game::Record& record) {
    std::vector<career::Summary> history = logbook.history();
    const auto game =
        std::ranges::find(history, game::record_file_name(record), &career::Summary::identity);
    if (game == history.end()) {
        return {};
    }
    // Games from a device whose clock is ahead may be listed after it.
    std::rotate(history.begin(), game, game + 1);
    ResultNews news{.level_to_try = career::level_to_try(history)};
    const career::Career now = career::career_of(history, {});
    const career::Career before = career::career_of(std::span{history}.subspan(1), {});
    int awards = 0;
    for (const career::Medal medal : now.medals) {
        if (!before.medals.contains(medal)) {
            news.words = strings.tr("New medal: {}", words_of(strings, medal).name);
            news.picture = picture_of(medal);
            ++awards;
        }
    }
    if (now.rank != before.rank) {
        news.words = strings.tr("New rank: {}", name_of(strings, now.rank));
        news.picture = picture_of(now.rank);
        ++awards;
    }
    news.words += awards > 0 ? "." : "";
    if (awards > 1) {
        news.words += ' ' + strings.tr_n("{} more award!", "{} more awards!", awards - 1);
    }
    if (record.rival) {
        const BySide<int> wins = career::score_against(history, *record.rival);
        news.words += (awards > 0 ? " " : "") + strings.tr("Score {} : {}", wins.home, wins.away);
    }
    return news;
}

}  // namespace seabattle::ui
