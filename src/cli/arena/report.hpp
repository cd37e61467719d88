#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "lab/arena/arena.hpp"
#include "lab/arena/sample.hpp"

namespace seabattle::cli {

/// What the command line called things. An empty name is absent.
struct GivenNames {
    BySide<std::string> players;
    /// By whose they are.
    BySide<std::string> fleets;
};

/// The home side's results over some games.
struct Score {
    /// 1 for a game won, and 0 for one lost.
    lab::Sample wins;
    /// In the games in which it sank the fleet.
    lab::Sample shots;
    lab::Sample volleys;
};

struct ForfeitedGame {
    /// From 1.
    std::size_t game = 0;
    Side side = Side::home;
    std::string reason;
};

struct Report {
    static constexpr std::array<std::size_t, 7> kPercentiles{1, 10, 25, 50, 75, 90, 99};

    Report(lab::Contest held, GivenNames named, std::span<const lab::GameResult> results);

    lab::Contest contest;
    GivenNames names;
    Score overall;
    BySide<Score> by_first_to_fire;
    std::vector<Score> by_place_in_series;
    std::vector<ForfeitedGame> forfeits;
};

std::string as_text(const Report& report);
std::string as_json(const Report& report);

}  // namespace seabattle::cli
