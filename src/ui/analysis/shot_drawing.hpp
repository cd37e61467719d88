#pragma once

#include "review/review.hpp"
#include "ui/kit/draw/board_layout.hpp"

// What the review, the drills and a hint draw on a board.
namespace seabattle::ui {

Colour grade_colour(review::Grade grade);
/// A star, a tick, a question mark, a barred circle or a dash: the shape alone tells the grade.
void draw_grade(Frame& frame, const Box& box, review::Grade grade);

/// The ways that a ship fits, each as a line, and the water that would be cleared; or a strike's
/// pattern.
void draw_grounds(Frame& frame, const BoardLayout& board, const Observation& seen,
                  const review::Grounds& reason);
/// The cell with its grade and its grounds, and sights on a better one.
void draw_judged_shot(Frame& frame, const BoardLayout& board, const Observation& seen, Cell cell,
                      const review::Judgement& judgement);
/// Likewise, with the pattern of a strike.
void draw_graded(Frame& frame, const BoardLayout& board, const Observation& seen,
                 const review::GradedShot& graded);

}  // namespace seabattle::ui
