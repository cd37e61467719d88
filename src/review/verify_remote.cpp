#include "review/verify_remote.hpp"
#include "online/signed_seats.hpp"

#include <fmt/format.h>

namespace seabattle::review {
namespace {

using online::Transcript;

void check_against(const Transcript& transcript, const game::Game& game,
                   const game::Record& record) {
    const auto require = [](bool holds, std::string_view part) {
        if (!holds) {
            throw BadInput(fmt::format("the record's {} not what the players signed", part));
        }
    };
    require(transcript.game_id().starts_with(record.id), "id is");
    require(transcript.hello(Side::home).value().rules == record.setup.rules, "rules are");
    require(transcript.first() == record.setup.first, "first move is");
    require(game.log().volleys() == record.log.volleys() &&
                game.log().resigned() == record.log.resigned(),
            "volleys are");
    const auto& [home, away] = record.setup.sides;
    require(game.shown_fleet(Side::away) == away.fleet &&
                (!game.shown_fleet(Side::home) || game.shown_fleet(Side::home) == home.fleet),
            "fleets are");
}

}  // namespace

void verify_remote(const game::Record& record, Verification& report) {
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
    if (game.log().foul()) {
        throw BadInput(describe(*game.log().foul()));
    }
    if (transcript.tossed()) {
        report.findings.emplace_back("first move: it follows from both sealed coins");
    }

    const std::optional<game::Foul> claimed = record.foul();
    const bool whole = game.due().kind == Due::Kind::nothing;
    if (claimed && (claimed->proved() || game.shown_fleet(claimed->by))) {
        throw BadInput(fmt::format("the record says that {}, but the signed moves do not show it",
                                   describe(game::Foul{claimed->by, claimed->kind})));
    }
    if (whole) {
        report.findings.emplace_back(
            "answers: both fleets open their commitments, are legal, and agree with every answer");
    } else if (!claimed) {
        throw BadInput("the signed moves stop before the game is over");
    } else if (game.ended()) {
        throw BadInput(describe(game::Foul{claimed->by, game::Foul::Kind::no_reveal}));
    } else {
        report.findings.push_back("ending: " + describe(game::Foul{claimed->by}) +
                                  ", so nobody won");
        report.unchecked.emplace_back("the answers, as the fleets were never revealed");
    }
}

}  // namespace seabattle::review
