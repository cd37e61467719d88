#pragma once

#include "game/game.hpp"
#include "rules/notation.hpp"
#include "seats/seat.hpp"

namespace seabattle::testing {

/// Another kind of seat: someone far away, who is slow, fires in reading order, and keeps their
/// fleet to themselves until the end.
class ScriptedSeat final : public seats::Seat {
public:
    ScriptedSeat(const Rules& rules, std::string_view fleet, std::string_view shown)
        : fleet_(parse_fleet(fleet, rules)), shown_(parse_fleet(shown, rules)) {}

    [[nodiscard]] seats::Participant participant() const override {
        return {.local = false, .name = "Oksana"};
    }

    std::optional<Deed> poll(const seats::Standpoint& point) override {
        constexpr int kPollsToReply = 25;
        if (point.due.kind == Due::Kind::nothing || ++polls_ % kPollsToReply != 0) {
            return std::nullopt;
        }
        if (point.due.kind == Due::Kind::call) {
            return Called{{point.seen.unmarked().first()}};
        }
        if (point.due.kind == Due::Kind::reveal) {
            return Revealed{shown_};
        }
        return game::answers_of(fleet_, point.incoming, {point.due.cells, point.due.strike});
    }

private:
    Fleet fleet_;
    Fleet shown_;

    int polls_ = 0;
};

}  // namespace seabattle::testing
