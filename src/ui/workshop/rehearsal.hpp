#pragma once

#include <optional>
#include <utility>

#include "game/seed_source.hpp"
#include "os/task.hpp"
#include "review/demonstration.hpp"
#include "ui/outcomes/outcome.hpp"
#include "ui/scene/ambient.hpp"

namespace seabattle::ui {

/// Plays the workshop's game in the background, as often as it is asked to.
class Rehearsal {
public:
    /// The first game begins at once. The ambient state and the seeds must outlive it.
    Rehearsal(Ambient& ambient, game::SeedSource& seeds, const Demonstrate& what);

    /// On the same fleets, with fresh dice and a program that is started afresh.
    void play_again();
    /// Gives a game once, if it has a shot to show.
    std::optional<review::Demonstration> poll();

    [[nodiscard]] const game::Setup& setup() const { return setup_; }
    [[nodiscard]] bool running() const { return game_.has_value(); }
    /// From 0 to 1, while a program plays, which may take long.
    [[nodiscard]] std::optional<float> progress() const {
        return leash_ && game_ ? std::optional{game_->done()} : std::nullopt;
    }
    /// The program's in the last game, until it is taken.
    [[nodiscard]] bool has_fault() const { return fault_.has_value(); }
    std::optional<seats::ProgramFault> take_fault() { return std::exchange(fault_, std::nullopt); }

private:
    Ambient& ambient_;
    game::SeedSource& seeds_;
    game::Setup setup_;
    std::optional<seats::Leash> leash_;
    std::optional<os::Task<review::Demonstration>> game_;
    std::optional<seats::ProgramFault> fault_;
};

}  // namespace seabattle::ui
