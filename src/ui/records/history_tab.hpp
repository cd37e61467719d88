#pragma once

#include <utility>
#include <vector>

#include "ui/records/pager.hpp"
#include "ui/records/tab_parts.hpp"
#include "ui/scene/session.hpp"

namespace seabattle::ui {

/// The list of finished games, in whatever area it is given.
class HistoryTab {
public:
    HistoryTab(const Session& session, OpenSummary open)
        : session_(session), open_(std::move(open)) {}

    /// Newest first.
    void show(std::vector<career::Summary> games) { games_ = std::move(games); }

    void add_controls(Controls& controls, const Box& area);
    bool obey(Command command, const Box& area) { return pager_.obey(command, lay_out(area).list); }
    void draw(Frame& frame, const Box& area) const;

private:
    struct Layout {
        Box head;
        ListLayout list;
        Box hint;
        Box legend;
    };

    [[nodiscard]] Layout lay_out(Box area) const;

    const Session& session_;
    OpenSummary open_;
    std::vector<career::Summary> games_;
    Pager pager_;
};

}  // namespace seabattle::ui
