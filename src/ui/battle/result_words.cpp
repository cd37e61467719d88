#include "ui/battle/result_words.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "ui/text/friend_words.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

std::string note_on_friends_game(const Strings& strings, const game::Record& record,
                                 const Participants& players, const Aftermath& after) {
    std::string news =
        record.log.resigned() == Side::away ? strings.tr("The opponent resigned.") : after.news;
    if (!after.wins) {
        return news;
    }
    const std::string score = strings.tr("Score {} : {}", after.wins->home, after.wins->away);
    // That they have gone matters more than a medal.
    if (after.presence != online::Presence::here) {
        return fmt::format("{}. {}: {}", score, players.name(strings, Side::away),
                           name_of(strings, after.presence));
    }
    return std::string{trimmed(news + ' ' + score)};
}

}  // namespace

std::string verdict_on(const Strings& strings, const game::Record& record,
                       const Participants& players) {
    const std::optional<Side> winner = game::winner_of(record);
    if (!winner) {
        return strings.tr("No winner");
    }
    if (players.is_you(*winner)) {
        return strings.tr("Victory!");
    }
    if (players.is_you(other(*winner)) && record.log.resigned()) {
        return strings.tr("You resigned");
    }
    // A translation may cheer a person's win, and not a level's.
    const std::string name = players.name(strings, *winner);
    return players.level(*winner) ? strings.tr("{} has won", name) : strings.tr("{} wins", name);
}

std::string note_on(const Strings& strings, const game::Record& record, const Observation& seen,
                    const Participants& players, const Aftermath& after) {
    if (const std::optional<game::Foul> foul = record.foul()) {
        return after.unheard ? strings.tr("Your friend is away. Stay here to give them the result.")
                             : description_of(strings, *foul);
    }
    if (record.against<game::Friend>()) {
        return note_on_friends_game(strings, record, players, after);
    }
    const std::string words{trimmed(after.news + ' ' + remark_on_result(strings, record, seen))};
    return words.empty() && after.last_word
               ? strings.tr("“{}”", words_of(strings, *after.last_word))
               : words;
}

}  // namespace seabattle::ui
