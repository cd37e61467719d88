#pragma once

#include <memory>
#include <optional>
#include <string>

#include "ai/automaton.hpp"
#include "ai/level.hpp"
#include "game/event.hpp"

namespace seabattle::seats {

/// Who sits in a seat, as far as the screen needs to know.
struct Participant {
    /// A person at this screen.
    bool local = true;
    /// Of a computer.
    std::optional<ai::Level> level;
    /// Of someone who is neither.
    std::string name;
};

/// One side of a match. It never waits: what it does not have yet, it gives at a later poll.
class Seat {
public:
    Seat() = default;
    Seat(const Seat&) = delete;
    Seat(Seat&&) = delete;
    Seat& operator=(const Seat&) = delete;
    Seat& operator=(Seat&&) = delete;
    virtual ~Seat() = default;

    [[nodiscard]] virtual Participant participant() const = 0;

    /// Its next event, if it has one. `due` is empty while the match waits for the other side, and
    /// `seen` is all that this side knows of the other's board.
    virtual std::optional<Event> poll(const std::optional<Due>& due, const Observation& seen) = 0;
    /// What the other side did, once the referee has accepted it.
    virtual void hear(const Event& /*event*/) {}
    /// What the person at this screen did. Only a local seat takes it.
    virtual void offer(const Event& /*event*/) {}

    /// Whether it wants to be polled even if nothing is due from it.
    [[nodiscard]] virtual bool thinking() const { return false; }
    /// Whether it has nothing to give until a message comes, so that polling it is no use.
    [[nodiscard]] virtual bool idle() const { return false; }
    /// The state in which it chose, or will choose, the shot that follows so many.
    [[nodiscard]] virtual std::optional<ai::State> state_after(std::size_t /*shots*/) const {
        return std::nullopt;
    }
};

using SeatPtr = std::unique_ptr<Seat>;

}  // namespace seabattle::seats
