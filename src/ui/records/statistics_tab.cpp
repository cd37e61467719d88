#include "ui/records/statistics_tab.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/records/progress_chart.hpp"
#include "ui/text/names.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

constexpr float kTableHead = 1.3F;

lay::Node table_heading(std::string title) {
    return lay::text(std::move(title), {Face::script, 0.9F}, Align::left, Colour::red).tight();
}

lay::Node tally_columns(const lay::Node& name, const lay::Node& wins, const lay::Node& shots) {
    return lay::row({name.share(4.8F), wins.share(3.6F), shots.share(3.4F)})
        .gap(0.2F)
        .pad(0.2F, 0)
        .tight();
}

lay::Node tally_head(const Strings& strings, std::string title) {
    return ruled_off(tally_columns(table_heading(std::move(title)).unbroken(),
                                   table_note(strings.tr("Wins"), Align::centre),
                                   table_note(strings.tr("Shots per win"), Align::right)))
        .height(kTableHead);
}

std::string mean_shots_of(const career::Tally& tally) {
    const std::optional<double> mean = tally.mean_shots();
    return mean ? std::to_string(std::lround(*mean)) : "–";
}

lay::Node tally_row(const Strings& strings, const lay::Node& name, const career::Tally& tally) {
    if (tally.games == 0) {
        return tally_columns(name, lay::text("–", kBody, Align::centre, Colour::pencil),
                             lay::space());
    }
    const float share = static_cast<float>(tally.wins) / static_cast<float>(tally.games);
    const auto draw_bar = [share](Frame& frame, const Box& box) {
        const Box bar = Box::around(box.centre(), box.w, std::min(box.h - 0.08F, 0.95F));
        frame.add(Fill{bar, Colour::card});
        frame.add(Fill{bar.left_part(bar.w * share), Colour::green, 0.28F});
        frame.outline(bar, Colour::pencil, 0.025F);
    };
    return tally_columns(
        name,
        lay::text(strings.tr("{} of {}", tally.wins, tally.games), kBody, Align::centre)
            .unbroken()
            .over(draw_bar),
        lay::text(mean_shots_of(tally), kBody, Align::right));
}

lay::Node two_tables(const lay::Node& first, const lay::Node& second, bool abreast) {
    return abreast ? lay::row({first.share(), second.share()}).gap(0.8F)
                   : lay::column({first, second}).gap(0.1F);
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

const career::Summary* StatisticsTab::unweighed() const {
    const auto game = std::find_if(detail_.latest.rbegin(), detail_.latest.rend(),
                                   [](const career::Summary& each) { return !each.waste; });
    return game == detail_.latest.rend() ? nullptr : &*game;
}

void StatisticsTab::note_waste(const std::string& file, double waste) {
    if (const auto game = std::ranges::find(games_, file, &career::Summary::file);
        game != games_.end()) {
        game->waste = waste;
        choose(chosen_);
    }
}

void StatisticsTab::forget(const std::string& file) {
    std::erase_if(games_, [&](const career::Summary& game) { return game.file == file; });
    choose(chosen_);
}

lay::Node StatisticsTab::tables(float extent, bool abreast) {
    const float least_level = ambient_.page.tall || abreast ? 1 : 0.76F;
    const float for_levels =
        kTableHead + 0.1F + least_level * static_cast<float>(ai::kLevelWords.words.size());
    const lay::Node list =
        pager_.page_of({.items = overall_.by_rules.size(),
                        .entry =
                            [this](std::size_t item, std::size_t number) {
                                return rules_entry(overall_.by_rules[item], number);
                            },
                        .extent = extent - kTableHead - (abreast ? 0 : for_levels)});
    const lay::Node rules = lay::column({tally_head(strings_, strings_.tr("Rules")), list}).gap(0);
    return lay::column({totals(), list_extent(two_tables(rules, levels(least_level), abreast))})
        .gap(0.15F);
}

lay::Node StatisticsTab::progress(bool abreast) const {
    const lay::Node heading =
        table_heading(strings_.tr("{}: shots thrown away", label_of(strings_, chosen_)));
    return two_tables(lay::column({heading.height(kTableHead, lay::kAny),
                                   progress_chart(strings_, detail_.latest)})
                          .gap(0),
                      best_games(), abreast);
}

lay::Node StatisticsTab::totals() const {
    const auto figure = [](int number, std::string caption) {
        const lay::Node top =
            lay::text(std::to_string(number), {Face::script, 1.15F}, Align::centre)
                .over([](Frame& frame, const Box& box) {
                    frame.add(
                        Sprite{"highlight", box.inset(0.15F * box.w, 0.1F), Colour::wash, 0.6F});
                });
        return lay::column(
                   {top.height(1.32F), lay::text(std::move(caption), kSmall, Align::centre).grow()})
            .gap(0)
            .share();
    };
    return lay::row({figure(overall_.total.games, strings_.tr("played")),
                     figure(overall_.total.wins, strings_.tr("won")),
                     figure(overall_.current_streak, strings_.tr("present streak")),
                     figure(overall_.longest_streak, strings_.tr("longest streak")),
                     figure(overall_.total.assisted, strings_.tr("with hints"))})
        .gap(0.2F)
        .tight()
        .grow(0);
}

lay::Node StatisticsTab::rules_entry(const career::RulesTally& entry, std::size_t number) {
    const std::string label = label_of(strings_, entry.rules);
    return tally_row(strings_, lay::text(label), entry.tally)
        .acting({.id = fmt::format("rules-{}", number),
                 .kind = Control::Kind::option,
                 .name = strings_.tr("{}: won {} of {}, shots per win: {}", label, entry.tally.wins,
                                     entry.tally.games, mean_shots_of(entry.tally)),
                 .selected = entry.rules == chosen_,
                 .press = [this, rules = entry.rules](Effects&) { choose(rules); }});
}

lay::Node StatisticsTab::levels(float least_row) const {
    lay::Nodes rows{tally_head(strings_, label_of(strings_, chosen_))};
    for (const ai::Level level : ai::kLevelWords.values()) {
        const auto played = detail_.by_level.find(level);
        const lay::Node name = lay::row({lay::picture(portrait_of(level)).width(1.1F).grow(),
                                         lay::text(name_of(strings_, level))});
        rows.push_back(
            tally_row(strings_, name.gap(0.2F),
                      played == detail_.by_level.end() ? career::Tally{} : played->second)
                .height(least_row, 1.4F)
                .grow());
    }
    return lay::column(rows).gap(0);
}

lay::Node StatisticsTab::best_games() const {
    lay::Nodes rows{
        ruled_off(table_heading(strings_.tr("{}: best games", label_of(strings_, chosen_))))
            .height(kTableHead, lay::kAny)};
    if (detail_.best.empty()) {
        rows.push_back(lay::text(detail_.total.wins > 0
                                     ? strings_.tr("A challenge sets no record.")
                                     : strings_.tr("The first victory is still ahead."),
                                 kBody, Align::left, Colour::pencil)
                           .pad(0.2F));
    }
    for (const career::Summary& game : detail_.best) {
        const std::string shots = strings_.tr_n("{} shot", "{} shots", game.shots);
        const std::string level = name_of(strings_, game.level.value());
        const std::string date = date_of(strings_, game.ended);
        rows.push_back(
            lay::row({lay::text(shots).unbroken().snug().share(3.7F), lay::text(level).share(2.7F),
                      table_note(date).snug().share(4.8F),
                      lay::icon("icon-bulb", 0.6F, Colour::pencil).hidden(!game.assisted)})
                .gap(0.25F)
                .pad(0.1F, 0)
                .tight()
                .acting({.id = fmt::format("best-{}", rows.size()),
                         .kind = Control::Kind::option,
                         .name = fmt::format("{}, {}, {}", shots, level, date),
                         .press = [this, game](Effects& effects) { open_(game, effects); }}));
    }
    return lay::column(rows).gap(0).height(
        kTableHead + ambient_.page.target() * career::Statistics::kBestGames, lay::kAny);
}

}  // namespace seabattle::ui
