#pragma once

#include <vector>

#include "ui/kit/draw/board_layout.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// A strike as it is seen and heard: the sweep, the wake, the plane or the shells, and then each
/// splash. All of it follows from the findings.
class StrikeShow {
public:
    /// `before` is what its shooter knew.
    StrikeShow(Findings findings, Observation before);

    /// Returns how many more of its answers have landed.
    std::size_t advance(Seconds elapsed, Effects& effects);
    [[nodiscard]] bool over() const { return time_ >= length(); }
    [[nodiscard]] std::size_t landed() const { return landed_; }
    [[nodiscard]] Seconds length() const;

    /// Shells come `from` there.
    void draw(Frame& frame, const BoardLayout& board, Point from, Seconds ahead) const;
    /// Only its pattern.
    void draw_still(Frame& frame, const BoardLayout& board) const;

private:
    /// When the weapon is over this cell of its pattern.
    [[nodiscard]] Seconds time_at(Cell cell) const;
    void draw_sweep(Frame& frame, const BoardLayout& board, Seconds now) const;
    void draw_torpedo(Frame& frame, const BoardLayout& board, Seconds now) const;
    void draw_plane(Frame& frame, const BoardLayout& board, Seconds now) const;

    Findings findings_;
    Observation before_;
    std::vector<Cell> pattern_;
    /// Of each answer.
    std::vector<Seconds> landings_;
    std::size_t landed_ = 0;
    Seconds time_{};
    bool begun_ = false;
};

}  // namespace seabattle::ui
