#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "ai/decision.hpp"
#include "game/game.hpp"
#include "os/steps.hpp"
#include "review/grading.hpp"

namespace seabattle::review {

struct GradedShot {
    Side shooter = Side::home;
    /// Its place among the shooter's own shots, from 1.
    int number = 1;
    /// The index in the log of the volley that it belongs to.
    std::size_t volley = 0;
    Shot shot;
    /// From what the shooter knew when aiming the volley.
    HeatMap heat;
    Judgement judgement;
    /// Of a computer.
    std::optional<ai::Decision> intent;

    [[nodiscard]] double chance() const { return heat[shot.cell]; }
    bool operator==(const GradedShot&) const = default;
};

/// Both passed over the same better cell, or are at fault for the same particular reason.
bool same_mistake(const GradedShot& one, const GradedShot& other);

/// How one side shot.
struct Shooting {
    static constexpr std::size_t kCostliest = 3;

    int shots = 0;
    int hits = 0;
    /// The sum of the chances of the cells fired at.
    double expected_hits = 0;
    /// One minus the mean loss of the graded shots; empty if there are none.
    std::optional<double> accuracy;
    /// By Grade.
    std::array<int, kGradeWords.words.size()> grades{};
    /// Indices in Review::shots, worst first. Only shots that had a better cell, and each mistake
    /// once.
    std::vector<std::size_t> costliest;

    /// In hits.
    [[nodiscard]] double luck() const { return hits - expected_hits; }
    [[nodiscard]] int count(Grade grade) const {
        return grades.at(static_cast<std::size_t>(grade));
    }
    bool operator==(const Shooting&) const = default;
};

struct Review {
    /// Of both sides, in the order fired.
    std::vector<GradedShot> shots;
    BySide<Shooting> summaries;
    /// The chance that `home` wins, before each volley and after the last.
    std::vector<double> home_chances;

    /// The volley that moved the chances most towards how the game ended.
    [[nodiscard]] std::size_t turning_point() const;
    bool operator==(const Review&) const = default;
};

/// The same game always gets the same review. It reads the log and the players' levels, and never
/// a fleet. A step is one volley.
os::Steps<Review> review_game(game::Game game);

/// The game as it stood before this volley, with the same players.
game::Game game_before(const game::Game& game, std::size_t volley);

}  // namespace seabattle::review
