#pragma once

#include <vector>

#include "ui/records/ledger.hpp"
#include "ui/records/pager.hpp"
#include "ui/text/strings.hpp"

namespace seabattle::ui {

/// The list of finished games.
class HistoryTab {
public:
    HistoryTab(const Strings& strings, OpenSummary open);

    /// Newest first.
    void show(std::vector<store::Summary> games);

    void add_controls(Controls& controls);
    bool obey(Command command) { return pager_.obey(command); }
    void draw(Frame& frame) const;

private:
    void draw_game(Frame& frame, const Box& row, const store::Summary& game) const;
    void draw_legend(Frame& frame) const;

    const Strings& strings_;
    OpenSummary open_;
    std::vector<store::Summary> games_;
    Pager pager_;
};

}  // namespace seabattle::ui
