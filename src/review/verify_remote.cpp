#include "review/verify_remote.hpp"

#include <fmt/format.h>

#include "base/name.hpp"
#include "base/text.hpp"
#include "online/signed_seats.hpp"
#include "rules/possibility.hpp"

namespace seabattle::review {
namespace {

using online::Transcript;

std::string signed_name(const Transcript& transcript, Side side) {
    return tidy_name(transcript.hello(side).value().name).value_or("");
}

void check_against(const Transcript& transcript, const game::Game& game,
                   const game::Record& record) {
    const auto require = [](bool holds, std::string_view part) {
        if (!holds) {
            throw BadInput(fmt::format("the record's {} not what the players signed", part));
        }
    };
    require(transcript.game_id().starts_with(record.id), "id is");
    require(signed_name(transcript, Side::away) == record.friend_name(), "name is");
    require(transcript.hello(Side::home).value().rules == record.setup.rules, "rules are");
    require(transcript.first() == record.setup.first, "first move is");
    // Home's own resignation counts there even if the other side never took it.
    const bool concedes = !game.ended() && transcript.find(Side::home, "resign") &&
                          record.log.resigned() == Side::home;
    require(game.log().volleys() == record.log.volleys() &&
                (concedes || game.log().resigned() == record.log.resigned()),
            "volleys are");
    const auto& [home, away] = record.setup.sides;
    require(game.shown_fleet(Side::away) == away.fleet &&
                (!game.shown_fleet(Side::home) || game.shown_fleet(Side::home) == home.fleet),
            "fleets are");
}

std::optional<game::Foul> foul_in(const game::Game& game) {
    for (const Side side : kBothSides) {
        if (!game.log().foul() && !game.shown_fleet(side) &&
            possibility_of(game.seen_by(other(side))) == Possibility::impossible) {
            return game::Foul{side, game::Foul::Kind::false_answer,
                              std::string{online::kNoFleetAnswersSo}};
        }
    }
    return game.log().foul();
}

/// Empty if the lines prove a whole and honest game.
std::string doubt_about(const Transcript& transcript, const game::Game& game,
                        const game::Record& record) {
    const std::optional<game::Foul> foul = foul_in(game);
    const bool first_version = transcript.version() == online::Version::first;
    // Every other foul is shown by the lines of one side alone.
    if (foul && first_version && foul->kind == game::Foul::Kind::illegal_move) {
        return "the moves do not fit together, and under version 1 of the protocol either side "
               "could "
               "have signed its own anew, so nobody can be blamed";
    }
    if (foul) {
        throw BadInput(describe(*foul));
    }
    const std::optional<game::Foul> said = record.foul();
    if (said && (said->proved() || game.shown_fleet(said->by))) {
        throw BadInput("the record names a foul that the signed moves do not show");
    }
    if (game.due().kind != Due::Kind::nothing) {
        return fmt::format("the signed moves stop before {}, and nothing shows who stopped them",
                           game.ended() ? "both fleets are revealed" : "the game is over");
    }
    if (first_version) {
        return "the moves agree, but under version 1 of the protocol whoever holds the record "
               "could "
               "have signed their own anew";
    }
    for (const Side side : kBothSides) {
        if (!transcript.has_signed_end(side, game.winner().value())) {
            return fmt::format("the moves agree, but the record lacks the end that {} signs",
                               kSideWords.name(side));
        }
    }
    return {};
}

}  // namespace

void verify_remote(const game::Record& record, Verification& report) {
    std::string doubt = "it has no signed moves, as a duel by link is played on trust";
    if (!record.is_duel()) {
        const Transcript transcript{record.lines};
        if (transcript.game_id().empty()) {
            throw BadInput("the record's id is not what the players signed");
        }
        const game::Game game = online::signed_game(transcript);
        check_against(transcript, game, record);
        for (const Side side : kBothSides) {
            report.findings.push_back(fmt::format(
                "signatures: all {} moves of {} are signed by {}", transcript.lines()[side].size(),
                kSideWords.name(side), transcript.hello(side).value().key));
        }
        doubt = doubt_about(transcript, game, record);
    }
    if (!doubt.empty()) {
        report.result = Verification::Result::unproven;
        report.unchecked.push_back(std::move(doubt));
        return;
    }
    report.findings.insert(
        report.findings.end(),
        {"first move: it follows from both sealed coins",
         "answers: both fleets open their commitments, are legal, and agree with every answer",
         "ending: both sides have signed it, and with it every move"});
}

}  // namespace seabattle::review
