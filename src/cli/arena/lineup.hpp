#pragma once

#include <iosfwd>
#include <string_view>

#include "lab/arena/arena.hpp"

namespace seabattle::cli {

/// For the help and for errors.
std::string player_choices();
std::string fleet_choices();

struct NamedFleets {
    lab::FleetSource draw;
    /// How many there are, if they come from a file.
    std::optional<std::size_t> count;
};

/// Turns the names on a command line into players and fleets. Throws BadInput.
struct Lineup {
    Rules rules;
    Seed seed{};
    std::size_t threads = 1;
    std::chrono::milliseconds timeout{};
    std::istream& standard_input;

    /// With the rules as this side has them; they are given as `home` has them.
    [[nodiscard]] Lineup seen_by(Side side) const {
        Lineup lineup = *this;
        lineup.rules = side == Side::home ? rules : rules.mirrored();
        return lineup;
    }
    [[nodiscard]] lab::BotMaker player(std::string_view name) const;
    [[nodiscard]] NamedFleets fleets(std::string_view name) const;
};

/// Throws BadInput for a name that Lineup::player() cannot know, without the work of making one.
std::string checked_player_name(std::string_view name);

}  // namespace seabattle::cli
