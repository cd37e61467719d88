#pragma once

#include <optional>
#include <vector>

#include "os/task.hpp"
#include "review/gunnery.hpp"
#include "ui/kit/draw/board_layout.hpp"

namespace seabattle::ui {

/// Hints and the live heat map for one person, worked out in the background from what they know.
class Assistant {
public:
    struct Finding {
        Cell cell;
        review::Judgement judgement;
        /// All the cells of a hint, of which `cell` is the first.
        std::vector<Cell> hinted;
        /// That is hinted or judged.
        std::optional<Strike> strike;
    };

    /// Judges a call that is about to be made.
    void grade(const Observation& seen, const Arms& arms, const Called& call);
    /// Why the hint is good, or else what the last volley's worst shot was worth.
    [[nodiscard]] std::optional<Finding> finding(const Observation& seen) const;

    void ask_for_hint(const Observation& seen) { hint_for_ = seen.answers(); }
    void toggle_heat() { heat_shown_ = !heat_shown_; }
    [[nodiscard]] bool heat_shown() const { return heat_shown_; }

    /// Whether update() has something to do.
    [[nodiscard]] bool busy(const Observation& seen) const;
    /// Returns a hint that has just become ready.
    std::optional<Finding> update(const Observation& seen, int shots, const Arms& arms);
    /// Forgets what it has worked out, for when shots are taken back.
    void reset();

    /// What the map shows for an open cell, while it is up.
    [[nodiscard]] std::optional<double> chance_at(const Observation& seen, Cell cell) const;

    /// The map and the hint, which the player's own picks must cover.
    void draw_under(Frame& frame, const BoardLayout& layout, const Observation& seen) const;
    /// The chance in the cell that is aimed at.
    void draw_over(Frame& frame, const BoardLayout& layout, const Observation& seen,
                   std::optional<Cell> aim) const;

private:
    struct Advice {
        std::size_t answers = 0;
        int shots = 0;
        review::HeatMap heat;
        std::vector<Cell> hint;
        std::optional<Finding> reason;
    };

    bool heat_shown_ = false;
    /// A hint lasts until the next shot.
    std::optional<std::size_t> hint_for_;
    std::optional<Advice> advice_;
    std::optional<os::Task<Advice>> task_;
    std::optional<os::Task<Finding>> grading_;
    std::optional<Finding> graded_;
};

}  // namespace seabattle::ui
