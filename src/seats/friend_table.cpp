#include "seats/friend_table.hpp"

#include <utility>

#include "seats/seats.hpp"

namespace seabattle::seats {
namespace {

using online::Series;

class FriendSeat final : public Seat {
public:
    explicit FriendSeat(std::shared_ptr<online::Peer> peer)
        : peer_(std::move(peer)), volleys_(log().volleys.size()), resigned_(log().resigned) {}

    [[nodiscard]] Participant participant() const override {
        return {.local = false, .name = peer_->series().friend_name()};
    }

    std::optional<Event> poll(const std::optional<Due>& due, const Observation& /*seen*/) override {
        if (due && due->kind == Due::Kind::reveal) {
            resigned_ = true;
            volleys_ = log().volleys.size();
            return over() ? std::optional<Event>{Revealed{}} : std::nullopt;
        }
        if (due && volleys_ < log().volleys.size()) {
            Called call;
            Answered reply;
            for (const Shot& shot : log().volleys[volleys_++].shots) {
                call.cells.push_back(shot.cell);
                reply.answers.push_back(shot.answer);
            }
            return due->kind == Due::Kind::call ? Event{call} : Event{reply};
        }
        const bool cut_short = thinking() && volleys_ == log().volleys.size();
        return cut_short ? std::optional<Event>{Resigned{}} : std::nullopt;
    }

    void hear(const Event& event) override {
        if (const auto* const call = std::get_if<Called>(&event)) {
            peer_->act([&](Series& series) { series.call(call->cells); });
        } else {
            peer_->act(&Series::resign);
        }
    }

    [[nodiscard]] bool thinking() const override {
        return over() || volleys_ < log().volleys.size() || (log().resigned && !resigned_);
    }
    [[nodiscard]] bool idle() const override { return !thinking(); }

private:
    [[nodiscard]] const Log& log() const {
        return peer_->series().transcript().match().value().log();
    }
    [[nodiscard]] bool over() const { return peer_->series().phase() == Series::Phase::over; }

    std::shared_ptr<online::Peer> peer_;
    /// How much of the log the table has.
    std::size_t volleys_;
    bool resigned_;
};

}  // namespace

Table friend_table(const std::shared_ptr<online::Peer>& peer) {
    const Series& series = peer->series();
    game::Record record = series.record();
    record.setup.seats.away.fleet.reset();
    BySide<SeatPtr> seats{seat_for(record.setup.seats.home), std::make_unique<FriendSeat>(peer)};
    const auto keep_notes = [peer](const game::SavedGame& game) {
        if (game.notes.home != peer->series().game().notes) {
            peer->act([&](Series& own) { own.game().notes = game.notes.home; });
        }
        return true;
    };
    Table table{{std::move(record), {series.game().notes, {}}}, std::move(seats), keep_notes};

    // What was said before a restart, and has not been answered yet.
    if (const Due due = series.transcript().match().value().due();
        due.is(Due::Kind::answer, Side::away)) {
        table.submit(Side::home, Called{due.cells});
    }
    if (series.transcript().has_resigned(Side::home) && !table.game().winner()) {
        table.submit(Side::home, Resigned{});
    }
    return table;
}

}  // namespace seabattle::seats
