#pragma once

#include "rules/notation.hpp"
#include "seats/seat.hpp"

namespace seabattle::testing {

/// A fourth kind of seat: someone far away, who is slow, fires in reading order, and keeps their
/// fleet to themselves until the end.
class ScriptedSeat final : public seats::Seat {
public:
    ScriptedSeat(const Rules& rules, std::string_view fleet, std::string_view shown)
        : rules_(rules), fleet_(parse_fleet(fleet, rules)), shown_(parse_fleet(shown, rules)) {}

    [[nodiscard]] seats::Participant participant() const override {
        return {.local = false, .name = "Oksana"};
    }

    std::optional<Event> poll(const std::optional<Due>& due, const Observation& seen) override {
        constexpr int kPollsToReply = 25;
        if (!due || ++polls_ % kPollsToReply != 0) {
            return std::nullopt;
        }
        if (due->kind == Due::Kind::call) {
            return Called{{seen.unmarked().first()}};
        }
        if (due->kind == Due::Kind::reveal) {
            return Revealed{shown_};
        }
        Answered reply;
        for (const Cell cell : called_) {
            reply.answers.push_back(answer_shot(rules_, fleet_, hits_, cell));
            hits_ |= fleet_.cells() & CellSet{cell};
        }
        return reply;
    }

    void hear(const Event& event) override {
        if (const auto* const call = std::get_if<Called>(&event)) {
            called_ = call->cells;
        }
    }

private:
    Rules rules_;
    Fleet fleet_;
    Fleet shown_;
    std::vector<Cell> called_;
    CellSet hits_;
    int polls_ = 0;
};

}  // namespace seabattle::testing
