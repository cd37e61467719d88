#include "ui/battle/result_news.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "career/statistics.hpp"
#include "ui/text/career_words.hpp"

namespace seabattle::ui {
namespace {

void add_awards(const Strings& strings, const career::Honours& before, const career::Honours& now,
                ResultNews& news) {
    if (now.rank != before.rank) {
        const std::string name = name_of(strings, now.rank);
        news.awards.push_back({picture_of(now.rank), strings.tr("New rank"), name});
        news.words = strings.tr("New rank: {}", name) + ". ";
    }
    std::vector<std::string> medals;
    for (const career::Medal medal : now.medals) {
        if (!before.medals.contains(medal)) {
            medals.push_back(words_of(strings, medal).name);
            news.awards.push_back({picture_of(medal), strings.tr("New medal"), medals.back()});
        }
    }
    if (!medals.empty()) {
        const std::string names = fmt::format("{}", fmt::join(medals, ", "));
        news.words += (medals.size() == 1 ? strings.tr("New medal: {}", names)
                                          : strings.tr("New medals: {}", names)) +
                      ". ";
    }
}

}  // namespace

ResultNews ResultNews::take(const Strings& strings, store::UserData& data,
                            const game::Record& record) {
    std::vector<career::Summary> history = data.logbook().history();
    const auto game =
        std::ranges::find(history, game::record_file_name(record), &career::Summary::identity);
    if (game == history.end()) {
        return {};
    }
    // Games from a device whose clock is ahead may be listed after it.
    std::rotate(history.begin(), game, game + 1);
    const career::Progress& progress = data.players().current().progress;
    const career::Career now = career::career_of(history, progress);
    const career::Career before = career::career_of(std::span{history}.subspan(1), progress);
    ResultNews news{.level_to_try = career::level_to_try(history.front(), now)};
    if (now.games > before.games) {
        news.rating = {std::lround(before.rating), std::lround(now.rating)};
    }
    add_awards(strings, before.honours, now.honours, news);
    if (record.rival) {
        const BySide<int> wins = career::score_against(history, *record.rival);
        news.words += strings.tr("Score {} : {}", wins.home, wins.away);
    }
    news.words = std::string{trimmed(news.words)};
    data.logbook().keep_honours(data.players().key(), now.honours);
    return news;
}

}  // namespace seabattle::ui
