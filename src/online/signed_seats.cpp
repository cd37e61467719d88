#include "online/signed_seats.hpp"

#include <utility>

#include "rules/notation.hpp"
#include "seats/seats.hpp"

namespace seabattle::online {

SignedSeat::SignedSeat(std::shared_ptr<Transcript> transcript, std::string name)
    : transcript_(std::move(transcript)), name_(std::move(name)) {}

std::optional<Deed> SignedSeat::poll(const seats::Standpoint& point) {
    return offered_ ? std::exchange(offered_, std::nullopt) : transcript_->take(point);
}

SigningSeat::SigningSeat(std::shared_ptr<Transcript> transcript, Secrets secrets,
                         std::optional<Fleet> fleet)
    : transcript_(std::move(transcript)),
      secrets_(std::move(secrets)),
      fleet_(std::move(fleet)),
      player_(seats::seat_for({})) {}

std::optional<Deed> SigningSeat::poll(const seats::Standpoint& point) {
    if (std::exchange(concedes_, false)) {
        return Ended{Ending::resigned};
    }
    if (const std::optional<std::string> move = fleet_ ? move_to_sign(point) : std::nullopt) {
        transcript_->add(point.side, transcript_->sign(point.side, secrets_.key(), *move));
    }
    return transcript_->take(point);
}

std::optional<std::string> SigningSeat::move_to_sign(const seats::Standpoint& point) {
    if (point.log.ended()) {
        player_->poll(point);
        const std::optional<game::Foul> foul = point.log.foul();
        const bool owed = !transcript_->find(point.side, "reveal") && (!foul || foul->proved());
        return owed ? std::optional{secrets_.reveal_move(*fleet_)} : std::nullopt;
    }
    // It was signed before a restart, or is a resignation or a reveal that has yet to count.
    if (transcript_->has_untaken(point.side)) {
        return std::nullopt;
    }
    if (point.due.kind == Due::Kind::answer) {
        const Called call{point.due.cells, point.due.strike};
        const Answered reply = game::answers_of(*fleet_, point.incoming, call);
        return "answer " + answers_text(Volley::of(other(point.side), call, reply));
    }
    const bool on_turn = point.due.kind != Due::Kind::nothing;
    if (on_turn && transcript_->has_resigned(other(point.side))) {
        return secrets_.reveal_move(*fleet_);
    }
    const std::optional<Deed> chosen = player_->poll(
        {point.side, point.due, point.seen, point.incoming, point.log, point.shown, fleet_});
    if (chosen && std::holds_alternative<Ended>(*chosen)) {
        return "resign";
    }
    if (chosen && point.due.kind == Due::Kind::name && std::holds_alternative<Named>(*chosen)) {
        const std::vector<Cell>& decks = std::get<Named>(*chosen).decks;
        game::check_naming(point.incoming, fleet_, point.due.shots, decks);
        return "name " + to_string(decks);
    }
    if (!chosen || point.due.kind != Due::Kind::call || !std::holds_alternative<Called>(*chosen)) {
        return std::nullopt;
    }
    return "call " + to_string(game::check_call(point.seen, point.due, std::get<Called>(*chosen)));
}

game::Game signed_game(const Transcript& transcript) {
    const auto seat = std::make_shared<SignedSeat>(std::make_shared<Transcript>(transcript), "");
    const game::Setup setup{transcript.hello(Side::home).value().rules,
                            transcript.first(),
                            {{game::Friend{}}, {game::Friend{}}}};
    seats::Table table{{{.setup = setup, .log = transcript.opening()}}, {seat, seat}};
    if (transcript.handshake() == Transcript::Handshake::settled) {
        table.pump();
    }
    return table.game();
}

}  // namespace seabattle::online
