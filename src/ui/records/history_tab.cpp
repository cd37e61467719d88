#include "ui/records/history_tab.hpp"

#include <array>
#include <utility>

#include "ui/text/names.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

constexpr std::size_t kHistoryRows = 11;
constexpr Box kHistoryHead{2, 3, 25, 0.9F};
constexpr Box kHistoryPager{18.4F, 18.05F, 8.6F, 1.2F};
constexpr Box kFirstGame{2, 4, 25, 1.14F};

constexpr Column kWhen{0.3F, 5.2F};
constexpr Column kPortrait{5.6F, 1};
constexpr Column kOpponent{6.8F, 3.8F};
constexpr Column kRulesName{10.8F, 4.2F};
constexpr Column kStar{15, 0.7F};
constexpr Column kResult{15.9F, 4};
constexpr Column kShotCount{19.7F, 2.3F, Align::right};
constexpr Column kFirstMark{22.5F, 0.75F};

struct GameMark {
    const char* icon = "";
    std::string meaning;
    bool applies = false;
};

std::array<GameMark, 4> marks_of(const Strings& strings, const store::Summary& game) {
    return {{{"icon-bulb", strings.tr("with hints"), game.assisted},
             {"icon-pencil", strings.tr("on paper"), game.on_paper},
             {"icon-flag", strings.tr("a challenge"), game.purpose == play::Purpose::challenge},
             {"icon-undo", strings.tr("practice"), game.purpose == play::Purpose::practice}}};
}

std::string result_of(const Strings& strings, const store::Summary& game) {
    if (!game.level) {
        return strings.tr("player {} won", game.won ? 1 : 2);
    }
    if (game.won) {
        return strings.tr("victory");
    }
    return game.resigned ? strings.tr("resigned") : strings.tr("defeat");
}

}  // namespace

HistoryTab::HistoryTab(const Strings& strings, OpenSummary open)
    : strings_(strings), open_(std::move(open)), pager_(kHistoryRows, kHistoryPager) {}

void HistoryTab::show(std::vector<store::Summary> games) {
    games_ = std::move(games);
    pager_.set_count(games_.size());
}

void HistoryTab::add_controls(Controls& controls) {
    int row = 0;
    for (const store::Summary& game : pager_.page_of(games_)) {
        controls.push_back({.id = fmt::format("game-{}", row + 1),
                            .box = kFirstGame.row(row),
                            .kind = Control::Kind::option,
                            .press = [this, game](Effects& effects) { open_(game, effects); }});
        ++row;
    }
    pager_.add_controls(controls);
}

void HistoryTab::draw(Frame& frame) const {
    if (games_.empty()) {
        draw_blank_page(frame, strings_.tr("Every game that you finish will be written here."));
        return;
    }
    kWhen.head(frame, kHistoryHead, strings_.tr("When"));
    kOpponent.head(frame, kHistoryHead, strings_.tr("Opponent"));
    kRulesName.head(frame, kHistoryHead, strings_.tr("Rules"));
    kResult.head(frame, kHistoryHead, strings_.tr("Result"));
    kShotCount.head(frame, kHistoryHead, strings_.tr("Shots"));
    rule_off(frame, kHistoryHead);
    int row = 0;
    for (const store::Summary& game : pager_.page_of(games_)) {
        draw_game(frame, kFirstGame.row(row++), game);
    }
    draw_legend(frame);
    pager_.draw(frame);
}

void HistoryTab::draw_game(Frame& frame, const Box& row, const store::Summary& game) const {
    kWhen.write(frame, row, date_of(strings_, game.ended));
    kPortrait.mark(frame, row, game.level ? portrait_of(*game.level) : "icon-people");
    kOpponent.write(frame, row,
                    game.level ? name_of(strings_, *game.level) : strings_.tr("Two players"));
    kRulesName.write(frame, row, label_of(strings_, game.rules));
    Colour ink = Colour::ink;
    if (game.level) {
        ink = game.won ? Colour::green : Colour::red;
    }
    if (game.level && game.won) {
        kStar.mark(frame, row, "star", ink);
    }
    kResult.write(frame, row, result_of(strings_, game), ink);
    kShotCount.write(frame, row, std::to_string(game.shots));
    Column place = kFirstMark;
    for (const GameMark& mark : marks_of(strings_, game)) {
        if (mark.applies) {
            place.mark(frame, row, mark.icon, Colour::pencil);
            place.start += place.width + 0.05F;
        }
    }
}

void HistoryTab::draw_legend(Frame& frame) const {
    constexpr Box kLegend{2, 16.75F, 25, 0.9F};
    Column{0.3F, 8.5F}.head(frame, kLegend, strings_.tr("Choose a game to open it."));
    float start = 9;
    for (const GameMark& mark : marks_of(strings_, {})) {
        Column{start, 0.65F}.mark(frame, kLegend, mark.icon, Colour::pencil);
        Column{start + 0.8F, 3.4F}.head(frame, kLegend, mark.meaning);
        start += 4.3F;
    }
}

}  // namespace seabattle::ui
