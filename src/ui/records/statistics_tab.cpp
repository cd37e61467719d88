#include "ui/records/statistics_tab.hpp"

#include <cmath>
#include <utility>

#include "ui/records/progress_chart.hpp"
#include "ui/text/names.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

constexpr std::size_t kRulesRows = 4;
constexpr Box kTotals{2, 3, 25, 2.3F};
constexpr Box kRulesHead{2, 5.8F, 12.4F, 1.1F};
/// In the place of the last row.
constexpr Box kRulesPager{4.7F, 10.5F, 7, 0.9F};
constexpr Box kLevelsHead{2, 11.8F, 12.4F, 1.1F};
constexpr Box kFirstLevel{2, 13, 12.4F, 0.8F};
constexpr Box kChartHead{15.2F, 5.8F, 11.8F, 1.1F};
constexpr Box kBestHead{15.2F, 11.8F, 11.8F, 1.1F};
constexpr Box kFirstBest{15.2F, 13, 11.8F, 0.9F};

constexpr Column kRowName{0.3F, 4.3F};
constexpr Column kWinsBar{4.7F, 4.4F, Align::centre};
constexpr Column kMeanShots{9.1F, 3, Align::right};

Box row_under(const Box& head, int index) {
    return head.row(index + 1).moved(0, 0.1F);
}

void draw_heading(Frame& frame, const Box& box, std::string title) {
    frame.add(Text{std::move(title), box, {Face::script, 0.9F}, Align::left, Colour::red});
}

void draw_tally(Frame& frame, const Strings& strings, const Box& row, const store::Tally& tally) {
    if (tally.games == 0) {
        kWinsBar.write(frame, row, "–", Colour::pencil);
        return;
    }
    const Box bar = kWinsBar.in(row).inset(0, 0.16F);
    const float share = static_cast<float>(tally.wins) / static_cast<float>(tally.games);
    frame.add(Fill{bar, Colour::card});
    frame.add(Fill{bar.left_part(bar.w * share), Colour::green, 0.28F});
    frame.outline(bar, Colour::pencil, 0.025F);
    kWinsBar.write(frame, row, strings.tr("{} of {}", tally.wins, tally.games));
    const std::optional<double> mean = tally.mean_shots();
    kMeanShots.write(frame, row, mean ? std::to_string(std::lround(*mean)) : "–");
}

}  // namespace

StatisticsTab::StatisticsTab(const Strings& strings, OpenSummary open)
    : strings_(strings), open_(std::move(open)), pager_(kRulesRows, kRulesPager) {}

void StatisticsTab::show(std::vector<store::Summary> games) {
    games_ = std::move(games);
    overall_ = store::statistics_of(games_);
    pager_ = {overall_.by_rules.size() > kRulesRows ? kRulesRows - 1 : kRulesRows, kRulesPager};
    pager_.set_count(overall_.by_rules.size());
    choose(overall_.by_rules.empty() ? Rules{} : overall_.by_rules.front().rules);
}

void StatisticsTab::choose(const Rules& rules) {
    chosen_ = rules;
    detail_ = store::statistics_of(games_, rules);
}

void StatisticsTab::add_controls(Controls& controls) {
    int row = 0;
    for (const store::RulesTally& entry : pager_.page_of(overall_.by_rules)) {
        controls.push_back({.id = fmt::format("rules-{}", row + 1),
                            .box = row_under(kRulesHead, row),
                            .kind = Control::Kind::option,
                            .selected = entry.rules == chosen_,
                            .press = [this, rules = entry.rules](Effects&) { choose(rules); }});
        ++row;
    }
    row = 0;
    for (const store::Summary& game : detail_.best) {
        controls.push_back({.id = fmt::format("best-{}", row + 1),
                            .box = kFirstBest.row(row),
                            .kind = Control::Kind::option,
                            .press = [this, game](Effects& effects) { open_(game, effects); }});
        ++row;
    }
    pager_.add_controls(controls);
}

void StatisticsTab::draw(Frame& frame) const {
    if (overall_.total.games == 0) {
        draw_blank_page(frame,
                        strings_.tr("Finish a game against the computer, and the count begins."));
        return;
    }
    draw_totals(frame);
    draw_by_rules(frame);
    draw_by_level(frame);
    draw_heading(frame, kChartHead,
                 strings_.tr("{}: share of shots that hit", label_of(strings_, chosen_)));
    draw_progress_chart(frame, strings_, {kChartHead.x, 7, kChartHead.w, 4.7F}, detail_.progress);
    draw_best(frame);
    pager_.draw(frame);
}

void StatisticsTab::draw_totals(Frame& frame) const {
    int column = 0;
    const auto figure = [&](int number, std::string caption) {
        const Box box = kTotals.column(column++, 5, 0.4F);
        frame.add(Sprite{"highlight", box.top_part(1.4F).inset(0.7F, 0.1F), Colour::wash, 0.6F});
        frame.add(
            Text{std::to_string(number), box.top_part(1.4F), {Face::script, 1.3F}, Align::centre});
        frame.add(
            Text{std::move(caption), box.top_part(0.9F).moved(0, 1.4F), kSmall, Align::centre});
    };
    figure(overall_.total.games, strings_.tr("played"));
    figure(overall_.total.wins, strings_.tr("won"));
    figure(overall_.current_streak, strings_.tr("present streak"));
    figure(overall_.longest_streak, strings_.tr("longest streak"));
    figure(overall_.total.assisted, strings_.tr("with hints"));
}

void StatisticsTab::draw_table_head(Frame& frame, const Box& row, std::string title) const {
    draw_heading(frame, row.left_part(5.6F), std::move(title));
    kWinsBar.head(frame, row, strings_.tr("Wins"));
    Column{8.2F, 3.9F, Align::right}.head(frame, row, strings_.tr("Shots per win"));
    rule_off(frame, row);
}

void StatisticsTab::draw_by_rules(Frame& frame) const {
    draw_table_head(frame, kRulesHead, strings_.tr("Rules"));
    int index = 0;
    for (const store::RulesTally& entry : pager_.page_of(overall_.by_rules)) {
        const Box row = row_under(kRulesHead, index++);
        kRowName.write(frame, row, label_of(strings_, entry.rules));
        draw_tally(frame, strings_, row, entry.tally);
    }
}

void StatisticsTab::draw_by_level(Frame& frame) const {
    draw_table_head(frame, kLevelsHead, label_of(strings_, chosen_));
    int index = 0;
    for (const ai::Level level : ai::kLevelWords.values()) {
        const Box row = kFirstLevel.row(index++);
        const auto played = detail_.by_level.find(level);
        Column{0.2F, 1}.mark(frame, row, portrait_of(level));
        Column{1.4F, 3.2F}.write(frame, row, name_of(strings_, level));
        draw_tally(frame, strings_, row,
                   played == detail_.by_level.end() ? store::Tally{} : played->second);
    }
}

void StatisticsTab::draw_best(Frame& frame) const {
    draw_heading(frame, kBestHead, strings_.tr("{}: best games", label_of(strings_, chosen_)));
    rule_off(frame, kBestHead);
    if (detail_.best.empty()) {
        Column{0.2F, 11}.write(frame, kFirstBest,
                               detail_.total.wins > 0
                                   ? strings_.tr("A challenge sets no record.")
                                   : strings_.tr("The first victory is still ahead."),
                               Colour::pencil);
    }
    int index = 0;
    for (const store::Summary& game : detail_.best) {
        const Box row = kFirstBest.row(index++);
        Column{0.2F, 3.6F}.write(frame, row, strings_.tr_n("{} shot", "{} shots", game.shots));
        Column{3.9F, 2.6F}.write(frame, row, name_of(strings_, *game.level));
        Column{6.5F, 4.4F}.head(frame, row, date_of(strings_, game.ended));
        if (game.assisted) {
            Column{11, 0.7F}.mark(frame, row, "icon-bulb", Colour::pencil);
        }
    }
}

}  // namespace seabattle::ui
