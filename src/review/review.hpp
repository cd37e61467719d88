#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "ai/decision.hpp"
#include "game/game.hpp"
#include "os/steps.hpp"
#include "review/grading.hpp"

namespace seabattle::review {

/// A plain shot, or a whole strike.
struct GradedShot {
    Side shooter = Side::home;
    /// Its place among the shooter's own shots, from 1.
    int number = 1;
    /// The index in the log of the volley that it belongs to.
    std::size_t volley = 0;
    /// Of a strike, its cell and the weightiest of its answers.
    Shot shot;
    /// From what the shooter knew when aiming the volley.
    HeatMap heat;
    Judgement judgement;
    /// Of a computer.
    std::optional<ai::Decision> intent;
    std::optional<Findings> findings;
    /// The cells of a strike's pattern that had not been fired at.
    std::vector<Cell> targets;

    /// That it finds a deck.
    [[nodiscard]] double chance() const;
    [[nodiscard]] int hits() const;
    [[nodiscard]] double expected_hits() const;
    bool operator==(const GradedShot&) const = default;
};

/// Both are of one kind, and passed over the same better cell or have the same particular reason.
bool same_mistake(const GradedShot& one, const GradedShot& other);

/// How one side shot.
struct Shooting {
    static constexpr std::size_t kCostliest = 3;

    int shots = 0;
    int hits = 0;
    /// The sum of the chances of the cells fired at.
    double expected_hits = 0;
    /// The shots thrown away against best play.
    double waste = 0;
    /// By Grade.
    std::array<int, kGradeWords.words.size()> grades{};
    /// Indices in Review::shots, worst first. Only mistakes, and each once.
    std::vector<std::size_t> costliest;

    /// The share of the graded shots that was not thrown away; empty if there are none.
    [[nodiscard]] std::optional<double> accuracy() const {
        const int graded = shots - count(Grade::ungraded);
        return graded > 0 ? std::optional{std::max(1 - waste / graded, 0.0)} : std::nullopt;
    }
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

    /// The volley, before the last, that took the side which ended ahead from behind to a lead that
    /// it kept, and by a wide step. Many games have none.
    [[nodiscard]] std::optional<std::size_t> turning_point() const;
    bool operator==(const Review&) const = default;
};

/// The same game always gets the same review. It reads the log and the players' levels, and never
/// a fleet. A step is one volley.
os::Steps<Review> review_game(game::Game game);

/// One side's Shooting::waste alone, in half the time of a review.
os::Steps<double> waste_in(game::Game game, Side side);

/// What the shooter knew when aiming this shot's volley.
Observation seen_before(const game::Game& game, const GradedShot& graded);

/// The game as it stood before this volley, with the same players.
game::Game game_before(const game::Game& game, std::size_t volley);

}  // namespace seabattle::review
