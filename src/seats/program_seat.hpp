#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "os/task.hpp"
#include "seats/program.hpp"

namespace seabattle::seats {

/// A program at a table in the window: it is talked to in a task, so no poll waits. After a fault
/// it gives nothing more, and the game stays as it was.
class ProgramSeat final : public Seat {
public:
    /// A game to begin, or to go on with.
    struct Opening {
        Seed seed{};
        /// Of one that has begun.
        std::optional<Fleet> fleet;
    };

    /// With no game, the program is only greeted.
    ProgramSeat(const ProgramPtr& program, std::optional<Opening> opening);

    /// Call it until it is true, or there is a fault, before the seat is taken to a table.
    bool ready();
    /// The one that it has placed, or was given.
    [[nodiscard]] const std::optional<Fleet>& fleet() const { return fleet_; }

    [[nodiscard]] Participant participant() const override {
        return {.local = false, .name = name_, .program = true};
    }
    std::optional<Deed> poll(const Standpoint& point) override;
    [[nodiscard]] bool thinking() const override { return !fault_ && (talk_ || !heard_); }
    [[nodiscard]] bool idle() const override { return fault_.has_value(); }
    [[nodiscard]] std::optional<ProgramFault> fault() const override { return fault_; }
    [[nodiscard]] std::optional<ai::State> state_after(std::size_t answers) const override;

private:
    /// What a spell of talk came to.
    struct News {
        std::string name;
        std::optional<Fleet> fleet;
        std::optional<Deed> call;
        std::map<std::size_t, ai::State> states;
        std::optional<ProgramFault> fault;
    };

    /// Runs `talk` once any earlier talk has ended.
    std::function<News()> in_turn(std::function<void(Program&, News&)> talk);

    Leash leash_;
    std::shared_ptr<std::mutex> turn_ = std::make_shared<std::mutex>();
    std::optional<os::Task<News>> talk_;
    std::string name_;
    std::optional<Fleet> fleet_;
    std::optional<Deed> call_;
    std::map<std::size_t, ai::State> states_;
    std::optional<ProgramFault> fault_;
    /// How many events it has been told of.
    std::optional<std::size_t> heard_;
    bool told_the_end_ = false;
};

}  // namespace seabattle::seats
