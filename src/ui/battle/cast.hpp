#pragma once

#include <optional>
#include <string>

#include "play/game.hpp"
#include "ui/text/strings.hpp"

namespace seabattle::ui {

/// Who is playing, and what the screen calls them.
class Cast {
public:
    explicit Cast(const play::Game& game)
        : levels_{game.level(Side::home), game.level(Side::away)} {}

    /// Empty for a person.
    [[nodiscard]] std::optional<ai::Level> level(Side side) const { return levels_[side]; }
    /// Whether this side is the only person at the table.
    [[nodiscard]] bool is_you(Side side) const { return !levels_[side] && levels_[other(side)]; }
    [[nodiscard]] bool only_computers() const { return levels_.home && levels_.away; }
    [[nodiscard]] bool only_people() const { return !levels_.home && !levels_.away; }

    [[nodiscard]] std::string name(const Strings& strings, Side side) const;
    [[nodiscard]] std::string portrait(Side side) const;

private:
    BySide<std::optional<ai::Level>> levels_;
};

/// Of one of two people at the same screen.
std::string player_name(const Strings& strings, Side side);

}  // namespace seabattle::ui
