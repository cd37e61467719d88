#include "store/summary.hpp"

#include <utility>

#include "store/formats.hpp"

namespace seabattle::store {

Summary summarise(const play::Record& record, std::string file) {
    const Log& log = record.log;
    Summary summary{.file = std::move(file),
                    .player = record.player,
                    .ended = record.ended.value_or(record.started),
                    .purpose = record.purpose,
                    .rules = record.setup.rules,
                    .assisted = record.assisted,
                    .on_paper = !record.setup.seats.home.fleet,
                    .resigned = log.resigned.has_value(),
                    .identity = record_file_name(record)};
    if (record.computer()) {
        summary.level = record.computer()->level;
    }
    for (const Volley& volley : log.volleys) {
        if (volley.shooter != Side::home) {
            continue;
        }
        for (const Shot& shot : volley.shots) {
            ++summary.shots;
            summary.hits += shot.answer.struck() ? 1 : 0;
        }
    }
    summary.won = log.resigned == Side::away || summary.hits == summary.rules.decks();
    if (record.remote) {
        const std::optional<Side> winner = play::winner_of(record);
        summary.friend_name = record.remote->name;
        summary.won = winner == Side::home;
        summary.undecided = !winner;
    }
    return summary;
}

}  // namespace seabattle::store
