#pragma once

#include <memory>
#include <optional>
#include <string>

#include "ai/automaton.hpp"
#include "ai/level.hpp"
#include "game/log.hpp"
#include "seats/program_fault.hpp"

namespace seabattle::seats {

/// Who sits in a seat, as far as the screen needs to know.
struct Participant {
    /// A person at this screen.
    bool local = true;
    /// Of a computer.
    std::optional<ai::Level> level;
    /// Of someone who is neither.
    std::string name;
    bool program = false;
};

/// All that a seat is shown. A fleet that is still hidden cannot be reached from it.
struct Standpoint {
    Side side = Side::home;
    /// Its kind is `nothing` while the game waits for the other side.
    Due due;
    /// The other's board, and its own, as their answers have them.
    const Observation& seen;
    const Observation& incoming;
    const Log& log;
    /// The other's fleet, after the end.
    std::optional<Fleet> shown;
    /// Its own, if the table knows it.
    const std::optional<Fleet>& own;
};

/// Whoever plays one side. It never waits: what it does not have yet, it gives at a later poll.
class Seat {
public:
    Seat() = default;
    Seat(const Seat&) = delete;
    Seat(Seat&&) = delete;
    Seat& operator=(const Seat&) = delete;
    Seat& operator=(Seat&&) = delete;
    virtual ~Seat() = default;

    [[nodiscard]] virtual Participant participant() const = 0;

    /// What it does next, if anything. The table answers for a fleet that it knows, unless the seat
    /// does. After the end a seat is polled once more.
    virtual std::optional<Deed> poll(const Standpoint& point) = 0;
    /// What the person at this screen did for it. A computer ignores it.
    virtual void offer(const Deed& /*deed*/) {}

    /// Whether it wants to be polled even if nothing is due from it.
    [[nodiscard]] virtual bool thinking() const { return false; }
    /// Whether it has nothing to give until a message comes, so that polling it is no use.
    [[nodiscard]] virtual bool idle() const { return false; }
    /// Why a program has stopped playing, if one has.
    [[nodiscard]] virtual std::optional<ProgramFault> fault() const { return std::nullopt; }
    /// The state in which it chose, or will choose, the move that follows so many answers.
    [[nodiscard]] virtual std::optional<ai::State> state_after(std::size_t /*answers*/) const {
        return std::nullopt;
    }
};

/// A seat may outlast a table, and play one game after another.
using SeatPtr = std::shared_ptr<Seat>;

}  // namespace seabattle::seats
