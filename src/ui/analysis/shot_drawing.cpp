#include "ui/analysis/shot_drawing.hpp"

#include "ui/board/strike_drawing.hpp"

namespace seabattle::ui {

Colour grade_colour(review::Grade grade) {
    switch (grade) {
        case review::Grade::best: return Colour::green;
        case review::Grade::good: return Colour::ink;
        case review::Grade::inaccurate: return Colour::amber;
        case review::Grade::ungraded: return Colour::pencil;
        case review::Grade::blunder: break;
    }
    return Colour::red;
}

void draw_grade(Frame& frame, const Box& box, review::Grade grade) {
    const Colour colour = grade_colour(grade);
    switch (grade) {
        case review::Grade::best: frame.add(Sprite{"star", box, colour}); break;
        case review::Grade::good: frame.add(Sprite{"tick", box, colour}); break;
        case review::Grade::inaccurate:
            frame.add(Text{"?!",
                           box.scaled(1.8F),
                           {Face::script, 1.05F * box.h},
                           Align::centre,
                           colour,
                           false});
            break;
        case review::Grade::blunder: frame.add(Sprite{"forbidden", box, colour}); break;
        case review::Grade::ungraded:
            frame.add(Fill{Box::around(box.centre(), 0.7F * box.w, 0.12F * box.h), colour});
            break;
    }
}

void draw_grounds(Frame& frame, const BoardLayout& board, const Observation& seen,
                  const review::Grounds& reason) {
    if (reason.strike) {
        draw_pattern(frame, board, seen, *reason.strike, Colour::green);
        return;
    }
    // More lines than this would be a blot, as those of a bent ship are.
    constexpr std::size_t kMostLines = 16;
    const std::vector<Ship>& places = reason.places;
    CellSet covered;
    for (const Ship& place : places) {
        covered |= place.cells();
    }
    for (const Cell cell : covered) {
        frame.add(Fill{board.box(cell), Colour::green, 0.16F});
    }
    for (const Heading heading : kHeadings) {
        std::vector<Ship> lines = places;
        std::erase_if(lines, [&](const Ship& place) {
            return place.heading() != heading || place.is_bent() || places.size() > kMostLines;
        });
        // Side by side, so that they can be counted.
        for (std::size_t index = 0; index < lines.size(); ++index) {
            const float aside =
                0.8F * board.square *
                ((static_cast<float>(index) + 0.5F) / static_cast<float>(lines.size()) - 0.5F);
            const float past = 0.35F * board.square;
            const bool across = heading == Heading::across;
            frame.add(Stroke{board.box(lines[index].first()).centre() +
                                 (across ? Point{-past, aside} : Point{aside, -past}),
                             board.box(lines[index].last()).centre() +
                                 (across ? Point{past, aside} : Point{aside, past}),
                             Colour::green, 0.05F});
        }
    }
    for (const Cell cell : reason.cleared) {
        frame.add(Sprite{"note-water", board.box(cell), Colour::green});
    }
}

void draw_judged_shot(Frame& frame, const BoardLayout& board, const Observation& seen, Cell cell,
                      const review::Judgement& judgement) {
    draw_grounds(frame, board, seen, judgement.reason);
    if (const std::optional<Cell> better = judgement.better) {
        frame.add(Fill{board.box(*better).scaled(0.55F), Colour::card, 0.7F});
        frame.add(Sprite{"aim", board.box(*better).scaled(1.1F), Colour::green});
    }
    const Box square = board.box(cell);
    frame.add(Fill{square, Colour::card});
    frame.outline(square, grade_colour(judgement.grade), 0.1F);
    draw_grade(frame, square.scaled(0.8F), judgement.grade);
}

void draw_graded(Frame& frame, const BoardLayout& board, const Observation& seen,
                 const review::GradedShot& graded) {
    if (graded.findings && graded.findings->strike != graded.judgement.reason.strike) {
        draw_pattern(frame, board, seen, graded.findings->strike,
                     grade_colour(graded.judgement.grade));
    }
    draw_judged_shot(frame, board, seen, graded.shot.cell, graded.judgement);
}

}  // namespace seabattle::ui
