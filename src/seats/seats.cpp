#include "seats/seats.hpp"

#include <map>
#include <utility>

#include "os/task.hpp"

namespace seabattle::seats {
namespace {

/// If the fleet is on paper, the person gives its answers too, and has none to show at the end.
class PersonSeat final : public Seat {
public:
    [[nodiscard]] Participant participant() const override { return {}; }

    std::optional<Deed> poll(const Standpoint& point) override {
        std::optional<Deed> deed = std::exchange(offered_, std::nullopt);
        if (point.log.ended()) {
            return point.due.kind == Due::Kind::reveal ? std::optional<Deed>{Revealed{}}
                                                       : std::nullopt;
        }
        return deed;
    }

    void offer(const Deed& deed) override { offered_ = deed; }

private:
    std::optional<Deed> offered_;
};

class EmptySeat final : public Seat {
public:
    [[nodiscard]] Participant participant() const override { return {.local = false}; }
    std::optional<Deed> poll(const Standpoint& /*point*/) override { return std::nullopt; }
};

/// It thinks on the other side's time too, so that its state can be shown before it fires.
class ComputerSeat final : public Seat {
public:
    explicit ComputerSeat(ai::Computer computer) : computer_(std::move(computer)) {}

    [[nodiscard]] Participant participant() const override {
        return {.local = false, .level = computer_.level};
    }

    std::optional<Deed> poll(const Standpoint& point) override {
        if (point.log.ended() || point.due.kind == Due::Kind::answer) {
            return std::nullopt;
        }
        if (point.due.kind == Due::Kind::name) {
            return Named{computer_.name_decks(point.own.value(), point.incoming, point.due.shots)};
        }
        const Observation& seen = point.seen;
        const bool to_fire = point.due.kind == Due::Kind::call;
        const int shots = to_fire ? point.due.shots : shots_;
        const Arms arms = arms_of(seen, point.incoming);
        if (seen != position_ || shots != shots_ || arms != arms_) {
            position_ = seen;
            shots_ = shots;
            arms_ = arms;
            decision_.reset();
            thought_.emplace(os::one_step([computer = computer_, seen, shots, arms] {
                return computer.decide(seen, shots, arms);
            }));
        }
        if (std::optional<ai::Decision> ready = thought_ ? thought_->poll() : std::nullopt) {
            decision_ = std::move(ready);
            thought_.reset();
            states_[seen.answers()] = decision_->state;
        }
        just_fired_ = to_fire && decision_;
        if (!just_fired_) {
            return std::nullopt;
        }
        return call_of(*decision_, seen);
    }

    [[nodiscard]] bool thinking() const override { return !position_ || thought_ || just_fired_; }

    [[nodiscard]] std::optional<ai::State> state_after(std::size_t answers) const override {
        const auto later = states_.upper_bound(answers);
        return later == states_.begin() ? ai::State::hunt : std::prev(later)->second;
    }

private:
    ai::Computer computer_;
    std::optional<Observation> position_;
    int shots_ = 1;
    Arms arms_;
    std::optional<os::Task<ai::Decision>> thought_;
    std::optional<ai::Decision> decision_;
    /// So it has yet to see the answer, and to think about the next shot.
    bool just_fired_ = false;
    std::map<std::size_t, ai::State> states_;
};

}  // namespace

SeatPtr seat_for(const game::Contender& contender) {
    if (contender.is<ai::Computer>()) {
        return std::make_shared<ComputerSeat>(contender.computer());
    }
    return contender.is<game::Person>() ? SeatPtr{std::make_shared<PersonSeat>()}
                                        : std::make_shared<EmptySeat>();
}

Called call_of(const ai::Decision& decision, const Observation& seen) {
    const bool idle = decision.cells.empty() && !decision.strike;
    return {idle ? std::vector{seen.unshot().first()} : decision.cells, decision.strike};
}

}  // namespace seabattle::seats
