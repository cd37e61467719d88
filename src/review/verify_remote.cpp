#include "review/verify_remote.hpp"
#include "online/transcript.hpp"

#include <fmt/format.h>

namespace seabattle::review {
namespace {

using online::Transcript;

void check_against(const Transcript& transcript, const game::Record& record) {
    const auto require = [](bool holds, std::string_view part) {
        if (!holds) {
            throw BadInput(fmt::format("the record's {} not what the players signed", part));
        }
    };
    require(transcript.game_id().starts_with(record.id), "id is");
    require(transcript.hello(Side::home).value().rules == record.setup.rules, "rules are");
    require(transcript.first() == record.setup.first, "first move is");
    require((transcript.match() ? transcript.match()->log() : Log{}) == record.log, "volleys are");
    const auto& [home, away] = record.setup.seats;
    require(transcript.fleet(Side::away) == away.fleet &&
                (!transcript.fleet(Side::home) || transcript.fleet(Side::home) == home.fleet),
            "fleets are");
}

}  // namespace

void verify_remote(const game::Record& record, Verification& report) {
    const Transcript transcript{record.remote.value().lines};
    check_against(transcript, record);
    for (const Side side : kBothSides) {
        report.findings.push_back(fmt::format(
            "signatures: all {} moves of {} are signed by {}", transcript.lines()[side].size(),
            kSeatWords.name(side), transcript.hello(side).value().key));
    }
    if (transcript.foul()) {
        throw BadInput(describe(*transcript.foul()));
    }
    if (transcript.match()) {
        report.findings.emplace_back("first move: it follows from both sealed coins");
    }

    const std::optional<game::Foul> claimed = record.foul();
    const bool whole = transcript.stage() == Transcript::Stage::over;
    if (claimed && (claimed->proved() || transcript.fleet(claimed->by))) {
        throw BadInput(fmt::format("the record says that {}, but the signed moves do not show it",
                                   describe(game::Foul{claimed->by, claimed->kind})));
    }
    if (whole) {
        report.findings.emplace_back(
            "answers: both fleets open their commitments, are legal, and agree with every answer");
    } else if (!claimed) {
        throw BadInput("the signed moves stop before the game is over");
    } else if (transcript.stage() == Transcript::Stage::revealing) {
        throw BadInput(describe(game::Foul{claimed->by, game::Foul::Kind::no_reveal}));
    } else {
        report.findings.push_back("ending: " + describe(game::Foul{claimed->by}) +
                                  ", so nobody won");
        report.unchecked.emplace_back("the answers, as the fleets were never revealed");
    }
}

}  // namespace seabattle::review
