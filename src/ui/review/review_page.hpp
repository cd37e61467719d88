#pragma once

#include <optional>
#include <string>

#include "ui/board/coordinates.hpp"
#include "ui/review/review_cursor.hpp"
#include "ui/review/review_layout.hpp"
#include "ui/text/participants.hpp"

namespace seabattle::ui {

/// What the viewer has asked to see on the board.
struct BoardOverlays {
    bool figures = false;
    bool ships = false;
    bool water = true;
    std::optional<Cell> pointed;
};

/// Draws a finished review, as it stands at a cursor. It lives for one frame.
class ReviewPage {
public:
    ReviewPage(const Session& session, const game::Game& game, const Participants& players,
               const ReviewCursor& cursor);

    void draw(Frame& frame, const ReviewLayout& layout, const BoardOverlays& overlays) const;

    [[nodiscard]] std::string side_in_words(Side side) const;
    /// Of a shot that had a better cell.
    [[nodiscard]] std::string mistake_in_words(const review::GradedShot& graded) const;

private:
    [[nodiscard]] std::string luck_of(const review::Summary& summary) const;
    void draw_target(Frame& frame, const ReviewLayout::Shots& layout,
                     const BoardOverlays& overlays) const;
    void draw_volley(Frame& frame, const BoardLayout& board,
                     const review::GradedShot& graded) const;
    void draw_side(Frame& frame, Box box, Side side, bool figures) const;
    void draw_note(Frame& frame, const Box& box) const;
    void draw_chances(Frame& frame, const ReviewLayout::Summary& layout) const;
    void draw_costliest(Frame& frame, const ReviewLayout::Summary& layout) const;

    const Strings& strings_;
    const game::Game& game_;
    const ReviewCursor& cursor_;
    const Participants& players_;
    Coordinates coordinates_;
};

}  // namespace seabattle::ui
