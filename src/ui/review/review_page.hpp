#pragma once

#include <optional>
#include <string>

#include "ui/board/coordinates.hpp"
#include "ui/kit/layout/node.hpp"
#include "ui/review/review_cursor.hpp"
#include "ui/text/participants.hpp"

namespace seabattle::ui {

/// What the viewer has asked to see on the board.
struct BoardOverlays {
    bool figures = false;
    bool ships = false;
    bool water = true;
    std::optional<Cell> pointed;
};

/// The parts of a finished review, as it stands at a cursor. What it is given must outlive its
/// nodes.
class ReviewPage {
public:
    ReviewPage(const Ambient& ambient, const game::Game& game, const Participants& players,
               const ReviewCursor& cursor);

    /// The shot, over what the shooter knew.
    void draw_target(Frame& frame, const BoardLayout& board, const BoardOverlays& overlays) const;
    [[nodiscard]] lay::Node legend() const;
    [[nodiscard]] lay::Node side_card(Side side, bool figures) const;
    /// The shot's grade, and the reason for it.
    [[nodiscard]] lay::Node note() const;
    /// For above the graph.
    [[nodiscard]] lay::Node chances() const;
    /// Of a shot that had a better cell.
    [[nodiscard]] lay::Node mistake(const Page& page, const review::GradedShot& graded) const;
    /// The side's mistakes under their heading, or else why there are none.
    [[nodiscard]] lay::Node costliest(const Page& page, lay::Nodes mistakes) const;

    [[nodiscard]] std::string side_in_words(Side side) const;
    /// Of a shot that had a better cell.
    [[nodiscard]] std::string mistake_in_words(const review::GradedShot& graded) const;

private:
    [[nodiscard]] std::string waste_of(Side side) const;
    void draw_volley(Frame& frame, const BoardLayout& board, const Observation& seen,
                     const review::GradedShot& graded) const;
    [[nodiscard]] lay::Node facts(const review::GradedShot& graded) const;

    const Strings& strings_;
    const game::Game& game_;
    const ReviewCursor& cursor_;
    const Participants& players_;
    Coordinates coordinates_;
};

}  // namespace seabattle::ui
