#pragma once

#include <optional>

#include "ui/board/coordinates.hpp"
#include "ui/draw/board_layout.hpp"
#include "ui/review/bookmark.hpp"
#include "ui/text/participants.hpp"

namespace seabattle::ui {

/// What the viewer has asked to see on the board.
struct BoardOverlays {
    bool figures = false;
    bool ships = false;
    bool water = true;
    std::optional<Cell> pointed;
};

/// Draws a finished review, open at a bookmark. It lives for one frame.
class ReviewPage {
public:
    ReviewPage(const Session& session, const play::Game& game, const Bookmark& bookmark);

    void draw(Frame& frame, const BoardOverlays& overlays) const;

private:
    void draw_target(Frame& frame, const BoardOverlays& overlays) const;
    void draw_volley(Frame& frame, const review::GradedShot& graded) const;
    void draw_tab(Frame& frame, Side side) const;
    void draw_note(Frame& frame, const review::GradedShot& graded) const;
    void draw_chances(Frame& frame) const;
    void draw_costliest(Frame& frame) const;

    const Strings& strings_;
    const play::Game& game_;
    const Bookmark& bookmark_;
    Participants players_;
    Coordinates coordinates_;
    BoardLayout layout_;
};

}  // namespace seabattle::ui
