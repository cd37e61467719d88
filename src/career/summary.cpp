#include "career/summary.hpp"

#include <algorithm>
#include <utility>

namespace seabattle::career {
namespace {

void note_level_or_program(Summary& summary, const game::Record& record) {
    if (record.against<ai::Computer>()) {
        summary.level = record.computer().level;
        summary.on_old_ladder =
            !record.engines.empty() && record.engines.front().version < ai::EngineVersion{3};
    } else if (record.against<game::Program>()) {
        summary.program_name = record.program().name;
    }
}

}  // namespace

Summary Summary::mirrored() const {
    Summary theirs = *this;
    std::swap(theirs.player, theirs.rival.value());
    std::swap(theirs.shots, theirs.rival_shots);
    std::swap(theirs.hits, theirs.rival_hits);
    theirs.won = !won;
    theirs.rules = rules.mirrored();
    theirs.waste.reset();
    theirs.longest_run = theirs.ships_left = 0;
    return theirs;
}

Summary summarise(const game::Record& record, std::string file) {
    const Log& log = record.log;
    Summary summary{.file = std::move(file),
                    .player = record.player,
                    .ended = record.ended.value_or(record.started),
                    .purpose = record.purpose,
                    .rules = record.setup.rules,
                    .assisted = record.assisted,
                    .on_paper = !record.setup.sides.home.fleet,
                    .resigned = log.resigned().has_value(),
                    .identity = game::record_file_name(record),
                    .id = record.id};
    summary.listed_at = record.listed_at.value_or(summary.ended);
    note_level_or_program(summary, record);
    Observation seen{summary.rules};
    CellSet damage;
    int run = 0;
    for (const Volley& volley : log.volleys()) {
        if (volley.shooter == Side::away) {
            summary.rival_shots += volley.strike ? 1 : static_cast<int>(volley.shots.size());
            for (const Shot& shot : volley.shots) {
                damage |= shot.answer.struck() ? CellSet{shot.cell} : CellSet{};
            }
            for (const Cell deck : volley.named) {
                seen.record_naming(deck);
            }
            continue;
        }
        volley.record_in(seen);
        for (const Shot& shot : volley.shots) {
            run = shot.answer.struck() ? run + 1 : 0;
            summary.longest_run = std::max(summary.longest_run, run);
        }
    }
    const std::optional<Fleet>& fleet = record.setup.sides.home.fleet;
    summary.shots = seen.shots_made();
    summary.hits = seen.hits().size();
    summary.rival = record.rival;
    summary.rival_hits = damage.size();
    summary.ships_left = fleet ? fleet->afloat(damage) : 0;
    summary.won = log.resigned() == Side::away || summary.hits == summary.rules.decks();
    if (record.against<game::Friend>()) {
        const std::optional<Side> winner = game::winner_of(record);
        summary.friend_name = record.friend_name();
        summary.won = winner == Side::home;
        summary.undecided = !winner;
        summary.claimed = record.foul() && record.foul().value().kind == game::Foul::Kind::stalled;
    }
    return summary;
}

}  // namespace seabattle::career
