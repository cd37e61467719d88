#pragma once

#include <optional>

#include "ai/admiral/hider.hpp"
#include "ai/admiral/prior.hpp"
#include "lab/tune/opponents.hpp"

namespace seabattle::tune {

/// A fleet to train on, and what the shooter is told of it.
struct TrainingGame {
    Rules rules;
    ai::Wariness wariness;
    ai::HiddenFleet hidden;
    ai::Prior prior;
    /// Whose fleet it is. Empty for the hider's.
    std::optional<std::string> opponent;
    /// What the game counts for, to the shooter.
    float weight = 1;
};

/// Draws the training games.
class Curriculum {
public:
    /// With no rules given, it draws among the presets and house rules of every size, but never a
    /// board and fleet that are held out.
    explicit Curriculum(std::optional<Rules> only = std::nullopt);

    [[nodiscard]] Rules draw_rules(Random& random) const;
    /// The fleet is the hider's as often as the wariness says. A few games are against someone
    /// whose earlier fleets the shooter has seen, or it would learn to overrule its memory.
    [[nodiscard]] TrainingGame draw_game(const Rules& rules, const ai::Network& hider,
                                         Random& random) const;

private:
    std::optional<Rules> only_;
    std::vector<Rules> held_out_;
    std::vector<Opponent> opponents_;
};

}  // namespace seabattle::tune
