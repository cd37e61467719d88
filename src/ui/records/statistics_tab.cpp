#include "ui/records/statistics_tab.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/records/progress_chart.hpp"
#include "ui/text/names.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

constexpr float kTableHead = 1.4F;

struct TablesLayout {
    Box rules_head;
    ListLayout rules;
    Box levels_head;
    Box first_level;
};

TablesLayout lay_out_tables(const Page& page, Box area, std::size_t rule_sets) {
    constexpr auto kLevels = static_cast<float>(ai::kLevelWords.words.size());
    TablesLayout layout;
    layout.rules_head = area.cut_top(kTableHead, 0.1F);
    const float spare = area.h - kTableHead - 0.2F - kLevels * (page.tall ? 1 : 0.8F);
    layout.rules =
        ListLayout::within(area.top_part(spare), page.tall ? page.button() : 1, rule_sets);
    area.cut_top(page.tall ? std::min(spare, layout.rules.height() + 0.5F) : spare, 0.1F);
    layout.levels_head = area.cut_top(kTableHead, 0.1F);
    layout.first_level = area.top_part(std::min(area.h / kLevels, 1.4F));
    return layout;
}

struct ProgressLayout {
    Box chart_head;
    Box chart;
    Box best_head;
    Box first_best;
};

ProgressLayout lay_out_progress(const Page& page, Box area) {
    const float row = page.tall ? page.button() : 0.96F;
    const Box chart_head = area.cut_top(kTableHead);
    const float best = kTableHead + 0.1F + row * career::Statistics::kBestGames;
    return {chart_head, area.cut_top(std::min(area.h - best, 10.0F)),
            area.cut_top(kTableHead, 0.1F), area.top_part(row)};
}

struct TallyRow {
    explicit TallyRow(Box row)
        : shots(row.cut_right(3.6F).moved(-0.2F, 0)),
          wins(row.cut_right(4)),
          name(row.inset(0.2F, 0)) {}

    Box shots;
    Box wins;
    Box name;
};

void draw_heading(Frame& frame, const Box& box, std::string title) {
    frame.add(Text{std::move(title), box, {Face::script, 0.9F}, Align::left, Colour::red});
}

void draw_tally_head(Frame& frame, const Strings& strings, const Box& row, std::string title) {
    draw_heading(frame, row.left_part(5.6F), std::move(title));
    frame.add(table_note(strings.tr("Wins"), TallyRow{row}.wins, Align::centre));
    frame.add(table_note(strings.tr("Shots per win"), TallyRow{row}.shots, Align::right));
    rule_off(frame, row);
}

std::string mean_shots_of(const career::Tally& tally) {
    const std::optional<double> mean = tally.mean_shots();
    return mean ? std::to_string(std::lround(*mean)) : "–";
}

void draw_tally(Frame& frame, const Strings& strings, const TallyRow& row,
                const career::Tally& tally) {
    if (tally.games == 0) {
        frame.add(Text{"–", row.wins, kBody, Align::centre, Colour::pencil});
        return;
    }
    const Box bar = Box::around(row.wins.centre(), row.wins.w, std::min(row.wins.h - 0.12F, 0.85F));
    const float share = static_cast<float>(tally.wins) / static_cast<float>(tally.games);
    frame.add(Fill{bar, Colour::card});
    frame.add(Fill{bar.left_part(bar.w * share), Colour::green, 0.28F});
    frame.outline(bar, Colour::pencil, 0.025F);
    frame.add(
        Text{strings.tr("{} of {}", tally.wins, tally.games), row.wins, kBody, Align::centre});
    frame.add(Text{mean_shots_of(tally), row.shots, kBody, Align::right});
}

}  // namespace

void StatisticsTab::show(std::vector<career::Summary> games) {
    games_ = std::move(games);
    overall_ = career::statistics_of(games_);
    pager_.turn_to_item(0);
    choose(overall_.by_rules.empty() ? Rules{} : overall_.by_rules.front().rules);
}

void StatisticsTab::choose(const Rules& rules) {
    chosen_ = rules;
    detail_ = career::statistics_of(games_, rules);
}

void StatisticsTab::add_controls(Controls& controls, const Areas& areas) {
    if (areas.tables) {
        const ListLayout list =
            lay_out_tables(session_.page, *areas.tables, overall_.by_rules.size()).rules;
        int row = 0;
        for (const career::RulesTally& entry : pager_.page_of(overall_.by_rules, list)) {
            controls.push_back(
                {.id = fmt::format("rules-{}", row + 1),
                 .box = list.first_row.row(row),
                 .kind = Control::Kind::option,
                 .name = strings_.tr("{}: won {} of {}, shots per win: {}",
                                     label_of(strings_, entry.rules), entry.tally.wins,
                                     entry.tally.games, mean_shots_of(entry.tally)),
                 .selected = entry.rules == chosen_,
                 .press = [this, rules = entry.rules](Effects&) { choose(rules); }});
            ++row;
        }
        pager_.add_controls(controls, strings_, list);
    }
    if (areas.progress) {
        const Box first = lay_out_progress(session_.page, *areas.progress).first_best;
        int row = 0;
        for (const career::Summary& game : detail_.best) {
            controls.push_back(
                {.id = fmt::format("best-{}", row + 1),
                 .box = first.row(row),
                 .kind = Control::Kind::option,
                 .name = fmt::format("{}, {}, {}", strings_.tr_n("{} shot", "{} shots", game.shots),
                                     name_of(strings_, *game.level), date_of(strings_, game.ended)),
                 .press = [this, game](Effects& effects) { open_(game, effects); }});
            ++row;
        }
    }
}

bool StatisticsTab::obey(Command command, const Areas& areas) {
    return areas.tables &&
           pager_.obey(
               command,
               lay_out_tables(session_.page, *areas.tables, overall_.by_rules.size()).rules);
}

void StatisticsTab::draw(Frame& frame, const Areas& areas) const {
    if (areas.totals) {
        draw_totals(frame, *areas.totals);
    }
    if (areas.tables) {
        draw_tables(frame, *areas.tables);
    }
    if (areas.progress) {
        draw_progress(frame, *areas.progress);
    }
}

void StatisticsTab::draw_totals(Frame& frame, const Box& area) const {
    int column = 0;
    const auto figure = [&](int number, std::string caption) {
        Box box = area.column(column++, 5);
        const Box top = box.cut_top(1.4F);
        frame.add(Sprite{"highlight", top.inset(0.15F * top.w, 0.1F), Colour::wash, 0.6F});
        frame.add(Text{std::to_string(number), top, {Face::script, 1.3F}, Align::centre});
        frame.add(Text{std::move(caption), box.inset(0.06F, 0), kSmall, Align::centre});
    };
    figure(overall_.total.games, strings_.tr("played"));
    figure(overall_.total.wins, strings_.tr("won"));
    figure(overall_.current_streak, strings_.tr("present streak"));
    figure(overall_.longest_streak, strings_.tr("longest streak"));
    figure(overall_.total.assisted, strings_.tr("with hints"));
}

void StatisticsTab::draw_tables(Frame& frame, const Box& area) const {
    const TablesLayout layout = lay_out_tables(session_.page, area, overall_.by_rules.size());
    draw_tally_head(frame, strings_, layout.rules_head, strings_.tr("Rules"));
    int index = 0;
    for (const career::RulesTally& entry : pager_.page_of(overall_.by_rules, layout.rules)) {
        const TallyRow row{layout.rules.first_row.row(index++)};
        frame.add(Text{label_of(strings_, entry.rules), row.name});
        draw_tally(frame, strings_, row, entry.tally);
    }
    pager_.draw(frame, layout.rules);

    draw_tally_head(frame, strings_, layout.levels_head, label_of(strings_, chosen_));
    index = 0;
    for (const ai::Level level : ai::kLevelWords.values()) {
        TallyRow row{layout.first_level.row(index++)};
        const auto played = detail_.by_level.find(level);
        frame.add(table_icon(portrait_of(level), row.name.cut_left(row.name.h, 0.2F)));
        frame.add(Text{name_of(strings_, level), row.name});
        draw_tally(frame, strings_, row,
                   played == detail_.by_level.end() ? career::Tally{} : played->second);
    }
}

void StatisticsTab::draw_progress(Frame& frame, const Box& area) const {
    const ProgressLayout layout = lay_out_progress(session_.page, area);
    const std::string rules = label_of(strings_, chosen_);
    draw_heading(frame, layout.chart_head, strings_.tr("{}: choice of cells", rules));
    draw_progress_chart(frame, strings_, layout.chart, detail_.progress);
    draw_heading(frame, layout.best_head, strings_.tr("{}: best games", rules));
    rule_off(frame, layout.best_head);
    if (detail_.best.empty()) {
        frame.add(Text{detail_.total.wins > 0 ? strings_.tr("A challenge sets no record.")
                                              : strings_.tr("The first victory is still ahead."),
                       layout.first_best.inset(0.2F, 0), kBody, Align::left, Colour::pencil});
    }
    int index = 0;
    for (const career::Summary& game : detail_.best) {
        Box row = layout.first_best.row(index++).inset(0.1F, 0);
        const Box mark = row.cut_right(0.7F);
        frame.add(table_note(date_of(strings_, game.ended), row.cut_right(4.4F)));
        frame.add(Text{strings_.tr_n("{} shot", "{} shots", game.shots),
                       row.cut_left(0.56F * row.w, 0.3F)});
        frame.add(Text{name_of(strings_, *game.level), row});
        if (game.assisted) {
            frame.add(table_icon("icon-bulb", mark, Colour::pencil));
        }
    }
}

}  // namespace seabattle::ui
