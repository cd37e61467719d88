#pragma once

#include <map>
#include <optional>
#include <tuple>

#include "ai/admiral/prior.hpp"
#include "ai/admiral/rule_features.hpp"
#include "lab/tune/opponents.hpp"
#include "lab/tune/study.hpp"

namespace seabattle::tune {

/// A fleet to train on, and what the shooter is told of it.
struct TrainingGame {
    Rules rules;
    ai::Wariness wariness;
    Fleet fleet;
    ai::Prior prior;
    /// Whose fleet it is: an ordinary opponent's name, or `study`.
    std::string opponent;
    /// What the game counts for.
    float weight = 1;
};

/// What a few games have in common, so that they take about as long.
struct Setting {
    Rules rules;
    ai::Wariness wariness;
    /// Who lays the fleets, as often as the wariness says; otherwise an ordinary opponent does. It
    /// belongs to the Curriculum.
    Study* study = nullptr;
};

/// Draws the training games.
class Curriculum {
public:
    /// With no rules given, it draws among the presets and house rules of every size, but never a
    /// board and fleet that are held out.
    explicit Curriculum(std::optional<Rules> only = std::nullopt);

    [[nodiscard]] Rules draw_rules(Random& random) const;
    /// A study's turn comes round again only after so many settings.
    static constexpr std::size_t kStudies = 64;
    [[nodiscard]] Setting draw_setting(Random& random);
    /// A few games are against someone whose earlier fleets the shooter has seen, or it would learn
    /// to overrule its memory.
    [[nodiscard]] TrainingGame draw_game(const Setting& setting, Random& random) const;

private:
    std::optional<Rules> only_;
    std::vector<Rules> held_out_;
    std::vector<Opponent> opponents_;
    /// For each preset, and among house rules for each contact rule, turn and least length.
    std::map<std::tuple<std::string_view, Touch, bool, Length>, attack::PlaceCosts> costs_;
    std::vector<std::optional<Study>> studies_{kStudies};
    std::size_t turn_ = 0;
};

}  // namespace seabattle::tune
