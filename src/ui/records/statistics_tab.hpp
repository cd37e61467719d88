#pragma once

#include <optional>
#include <vector>

#include "store/statistics.hpp"
#include "ui/records/ledger.hpp"
#include "ui/records/pager.hpp"
#include "ui/text/strings.hpp"

namespace seabattle::ui {

/// Totals over all games against the computer, and detail for one set of rules at a time, since
/// shots on different boards do not compare.
class StatisticsTab {
public:
    StatisticsTab(const Strings& strings, OpenSummary open);

    /// Newest first.
    void show(std::vector<store::Summary> games);

    void add_controls(Controls& controls);
    bool obey(Command command) { return pager_.obey(command); }
    void draw(Frame& frame) const;

private:
    void choose(const Rules& rules);
    void draw_totals(Frame& frame) const;
    void draw_table_head(Frame& frame, const Box& row, std::string title) const;
    void draw_by_rules(Frame& frame) const;
    void draw_by_level(Frame& frame) const;
    void draw_best(Frame& frame) const;

    const Strings& strings_;
    OpenSummary open_;
    std::vector<store::Summary> games_;
    store::Statistics overall_;
    Rules chosen_;
    store::Statistics detail_;
    Pager pager_;
};

}  // namespace seabattle::ui
