#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "career/statistics.hpp"
#include "ui/records/pager.hpp"
#include "ui/records/tab_parts.hpp"
#include "ui/scene/ambient.hpp"

namespace seabattle::ui {

/// Totals over all games against the computer, and detail for one set of rules at a time, since
/// shots on different boards do not compare.
class StatisticsTab {
public:
    StatisticsTab(const Ambient& ambient, OpenSummary open)
        : ambient_(ambient), strings_(ambient.strings()), open_(std::move(open)), pager_(ambient) {}

    /// Newest first.
    void show(std::vector<career::Summary> games);
    [[nodiscard]] bool empty() const { return overall_.total.games == 0; }

    /// The totals, and wins by rules and by level. `extent` is from fit_list(). Each of these two
    /// has two halves, which are `abreast` or one above the other.
    lay::Node tables(float extent, bool abreast);
    /// The chart and the best games.
    [[nodiscard]] lay::Node progress(bool abreast) const;
    bool obey(Command command) { return pager_.obey(command); }

    /// The latest game of the chart that has no Summary::waste yet, or null.
    [[nodiscard]] const career::Summary* unweighed() const;
    void note_waste(const std::string& file, double waste);
    /// Its record cannot be read.
    void forget(const std::string& file);

private:
    void choose(const Rules& rules);
    [[nodiscard]] lay::Node totals() const;
    lay::Node rules_entry(const career::RulesTally& entry, std::size_t number);
    [[nodiscard]] lay::Node levels(float least_row) const;
    [[nodiscard]] lay::Node best_games() const;

    const Ambient& ambient_;
    const Strings& strings_;
    OpenSummary open_;
    std::vector<career::Summary> games_;
    career::Statistics overall_;
    Rules chosen_;
    career::Statistics detail_;
    Pager pager_;
};

}  // namespace seabattle::ui
