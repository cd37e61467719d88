#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "career/statistics.hpp"
#include "ui/records/pager.hpp"
#include "ui/records/tab_parts.hpp"
#include "ui/scene/session.hpp"

namespace seabattle::ui {

/// Totals over all games against the computer, and detail for one set of rules at a time, since
/// shots on different boards do not compare.
class StatisticsTab {
public:
    /// Where each part goes, if it is on show.
    struct Areas {
        std::optional<Box> totals;
        /// Wins by rules and by level.
        std::optional<Box> tables;
        /// The chart and the best games.
        std::optional<Box> progress;
    };

    StatisticsTab(const Session& session, OpenSummary open)
        : session_(session), strings_(session.strings()), open_(std::move(open)) {}

    /// Newest first.
    void show(std::vector<career::Summary> games);
    [[nodiscard]] bool empty() const { return overall_.total.games == 0; }

    void add_controls(Controls& controls, const Areas& areas);
    bool obey(Command command, const Areas& areas);
    void draw(Frame& frame, const Areas& areas) const;

private:
    void choose(const Rules& rules);
    void draw_totals(Frame& frame, const Box& area) const;
    void draw_tables(Frame& frame, const Box& area) const;
    void draw_progress(Frame& frame, const Box& area) const;

    const Session& session_;
    const Strings& strings_;
    OpenSummary open_;
    std::vector<career::Summary> games_;
    career::Statistics overall_;
    Rules chosen_;
    career::Statistics detail_;
    Pager pager_;
};

}  // namespace seabattle::ui
