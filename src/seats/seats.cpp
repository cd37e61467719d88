#include "seats/seats.hpp"

#include <map>
#include <utility>

#include "os/task.hpp"

namespace seabattle::seats {
namespace {

class PersonSeat : public Seat {
public:
    [[nodiscard]] Participant participant() const override { return {}; }
    std::optional<Event> poll(const std::optional<Due>& /*due*/,
                              const Observation& /*seen*/) override {
        return std::exchange(offered_, std::nullopt);
    }
    void offer(const Event& event) override { offered_ = event; }

private:
    std::optional<Event> offered_;
};

/// The person gives the answers too, and has no fleet to show at the end.
class PaperSeat final : public PersonSeat {
public:
    std::optional<Event> poll(const std::optional<Due>& due, const Observation& seen) override {
        return due && due->kind == Due::Kind::reveal ? Revealed{} : PersonSeat::poll(due, seen);
    }
};

/// It thinks on the other side's time too, so that its state can be shown before it fires.
class ComputerSeat final : public Seat {
public:
    explicit ComputerSeat(ai::Computer computer) : computer_(std::move(computer)) {}

    [[nodiscard]] Participant participant() const override {
        return {.local = false, .level = computer_.level};
    }

    std::optional<Event> poll(const std::optional<Due>& due, const Observation& seen) override {
        const bool to_fire = due && due->kind == Due::Kind::call;
        const int shots = to_fire ? due->shots : shots_;
        if (seen != position_ || shots != shots_) {
            position_ = seen;
            shots_ = shots;
            decision_.reset();
            thought_.emplace(os::one_step(
                [computer = computer_, seen, shots] { return computer.decide(seen, shots); }));
        }
        if (std::optional<ai::Decision> ready = thought_ ? thought_->poll() : std::nullopt) {
            decision_ = std::move(ready);
            thought_.reset();
            states_[seen.shots().size()] = decision_->state;
        }
        just_fired_ = to_fire && decision_;
        if (!just_fired_) {
            return std::nullopt;
        }
        // Answers from paper that no fleet could give may leave no cell worth a shot.
        return Called{decision_->cells.empty() ? std::vector{seen.unshot().first()}
                                               : decision_->cells};
    }

    [[nodiscard]] bool thinking() const override { return !position_ || thought_ || just_fired_; }

    [[nodiscard]] std::optional<ai::State> state_after(std::size_t shots) const override {
        const auto later = states_.upper_bound(shots);
        return later == states_.begin() ? ai::State::hunt : std::prev(later)->second;
    }

private:
    ai::Computer computer_;
    std::optional<Observation> position_;
    int shots_ = 1;
    std::optional<os::Task<ai::Decision>> thought_;
    std::optional<ai::Decision> decision_;
    /// So it has yet to see the answer, and to think about the next shot.
    bool just_fired_ = false;
    std::map<std::size_t, ai::State> states_;
};

}  // namespace

SeatPtr seat_for(const game::Seat& player) {
    if (player.computer) {
        return std::make_unique<ComputerSeat>(*player.computer);
    }
    return player.fleet ? std::make_unique<PersonSeat>() : std::make_unique<PaperSeat>();
}

}  // namespace seabattle::seats
