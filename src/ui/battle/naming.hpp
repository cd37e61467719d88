#pragma once

#include <optional>
#include <string>
#include <vector>

#include "os/task.hpp"
#include "seats/table.hpp"
#include "ui/battle/aiming.hpp"
#include "ui/kit/layout/node.hpp"
#include "ui/scene/ambient.hpp"

namespace seabattle::ui {

/// A person has set off mines, and picks a deck of their own to name for each.
class Naming {
public:
    /// The table must be waiting for this person's naming. It and the ambient state must outlive
    /// this.
    Naming(const Ambient& ambient, seats::Table& table);

    [[nodiscard]] Side side() const { return side_; }
    /// Two people at one screen see neither fleet, and to pick would show the other one where the
    /// decks are.
    [[nodiscard]] bool blind() const { return blind_; }
    /// Why the last cell was refused.
    [[nodiscard]] const std::string& complaint() const { return complaint_; }

    /// Lets the keys and a screen reader pick on the person's own board.
    void steer(Control& board);
    void follow(const Pointer& pointer, const BoardLayout& board, Effects& effects);
    lay::Node buttons();

    /// On paper, it takes a search to know whether some fleet has these decks.
    [[nodiscard]] bool checking() const { return check_.has_value(); }
    void tick(Effects& effects);

    void draw(Frame& frame, const BoardLayout& layout, const game::BoardView& view) const;

private:
    [[nodiscard]] const Observation& incoming() const {
        return table_.game().seen_by(other(side_));
    }
    [[nodiscard]] const std::optional<Fleet>& fleet() const;
    void pick(Cell cell, Effects& effects);
    void name_picked();
    void name(std::vector<Cell> decks);
    void refuse(std::string reason, Effects& effects);

    const Ambient& ambient_;
    seats::Table& table_;
    Side side_;
    int count_;
    bool blind_;
    Aiming aim_;
    std::optional<os::Task<bool>> check_;
    bool submitted_ = false;
    std::string complaint_;
};

}  // namespace seabattle::ui
