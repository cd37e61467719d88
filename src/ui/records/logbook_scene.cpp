#include "ui/records/logbook_scene.hpp"

#include <map>
#include <memory>
#include <utility>

#include "os/task.hpp"
#include "review/review.hpp"
#include "ui/kit/widgets/tab_button.hpp"
#include "ui/records/career_tab.hpp"
#include "ui/records/history_tab.hpp"
#include "ui/records/statistics_tab.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/scene/logbook_reader.hpp"
#include "ui/text/glyphs.hpp"
#include "ui/text/names.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

/// A roomy page has no `progress`: it shows that with the statistics.
enum class LogbookTab : std::uint8_t { career, history, statistics, progress };

class LogbookScene final : public Scene {
public:
    LogbookScene(Ambient& ambient, store::UserData& data, bool lead_to_players)
        : Scene(ambient),
          user_data_(data),
          lead_to_players_(lead_to_players),
          career_(ambient),
          history_(ambient, opener()),
          statistics_(ambient, opener()) {
        if (!logbook_.reading()) {
            refresh();
        }
    }

    [[nodiscard]] std::string_view name() const override {
        if (tab_ == LogbookTab::career) {
            return "career";
        }
        return tab_ == LogbookTab::history ? "history" : "statistics";
    }
    [[nodiscard]] bool working() const override {
        return logbook_.reading() || weighing_ || next_to_weigh() != nullptr;
    }
    void work() override {
        if (logbook_.read_on()) {
            refresh();
        }
        weigh_on();
    }
    void catch_up(Effects& /*effects*/) override {
        logbook_.look_again();
        // A refresh resets the statistics to their first page, so it waits for real news.
        if (!logbook_.reading() && user_data_.logbook().history().size() != games_shown_) {
            refresh();
        }
        uncovered();
    }
    void uncovered() override {
        if (!logbook_.reading() && shown_ != user_data_.players().current()) {
            refresh();
        }
    }

    lay::Node view() override {
        return fit_list(ambient(), [this](float extent) {
            const lay::Node title = lay::row(
                {lay::icon(portrait_of(shown_.profile), 1.6F),
                 lay::title(page(), brief_name(shown_name(strings(), shown_), names_)).share()});
            const lay::Node shown = body(extent);
            return lay::titled_page(page(),
                                    page().tall ? lay::column({title, tabs()})
                                                : lay::row({title.widen(), tabs().snug()}),
                                    shown, footer());
        });
    }

    bool obey(Command command, Effects& /*effects*/) override {
        if (tab_ == LogbookTab::history) {
            return history_.obey(command);
        }
        return (tab_ == LogbookTab::statistics || (roomy() && tab_ == LogbookTab::progress)) &&
               statistics_.obey(command);
    }

private:
    /// Its rows need be no higher for a finger than for a mouse.
    [[nodiscard]] bool roomy() const { return !page().tall && !page().crowded(); }

    lay::Node tabs() {
        Control statistics =
            tab_button("statistics", tr("Statistics"), tab_, LogbookTab::statistics);
        statistics.selected = statistics.selected || (roomy() && tab_ == LogbookTab::progress);
        const lay::Nodes all{
            tab_button("career", tr("Career"), tab_, LogbookTab::career),
            tab_button("history", tr("Logbook"), tab_, LogbookTab::history), statistics,
            lay::when(!roomy(),
                      tab_button("progress", tr("Progress"), tab_, LogbookTab::progress))};
        return lay::even_row(all).gap(0.15F).widen(2);
    }

    lay::Node body(float extent) {
        if (logbook_.reading()) {
            return empty_tab(tr("Reading the records: {} to go", logbook_.left()));
        }
        if (tab_ == LogbookTab::career) {
            return career_.node();
        }
        if (tab_ == LogbookTab::history) {
            return history_.node(extent);
        }
        if (statistics_.empty()) {
            return empty_tab(tr("Finish a game against the computer, and the count begins."));
        }
        if (roomy()) {
            return lay::row({statistics_.tables(extent, false).share(),
                             statistics_.progress(false).share()})
                .gap(0.8F);
        }
        return tab_ == LogbookTab::statistics ? statistics_.tables(extent, !page().tall)
                                              : statistics_.progress(!page().tall);
    }

    lay::Node footer() {
        const lay::Node back = lay::Node{back_button(strings())}.width(4.4F, lay::kAny);
        const lay::Node players =
            lay::when(lead_to_players_, Control{.id = "players",
                                                .label = tr("Who is playing?"),
                                                .icon = "icon-people",
                                                .press = reporting(Open::players)});
        if (page().tall) {
            return lay::row({back, players.widen()});
        }
        return lay::row({back, players, lay::space().widen(),
                         tab_ == LogbookTab::history ? history_.page_buttons() : lay::Node{}});
    }

    /// Only while the chart is on show, since each game takes a moment.
    [[nodiscard]] const career::Summary* next_to_weigh() const {
        const bool charted =
            tab_ == LogbookTab::progress || (roomy() && tab_ == LogbookTab::statistics);
        return charted ? statistics_.unweighed() : nullptr;
    }

    void weigh_on() {
        if (const std::optional<double> waste = weighing_ ? weighing_->poll() : std::nullopt) {
            weighing_.reset();
            user_data_.logbook().note_waste(weighed_, *waste);
            statistics_.note_waste(weighed_.file, *waste);
        }
        const career::Summary* const next = weighing_ ? nullptr : next_to_weigh();
        if (next == nullptr) {
            return;
        }
        weighed_ = *next;
        if (const std::optional<game::Record> record = user_data_.logbook().record(weighed_)) {
            weighing_.emplace(review::waste_in(game::Game{record->setup, record->log}, Side::home));
        } else {
            statistics_.forget(weighed_.file);
        }
    }

    void refresh() {
        std::vector<career::Summary> games = user_data_.logbook().history();
        const career::Career career =
            career::career_of(games, user_data_.players().current().progress);
        user_data_.logbook().keep_honours(user_data_.players().key(), career.honours);
        shown_ = user_data_.players().current();
        games_shown_ = games.size();
        career_.show(career, shown_.profile);
        names_.clear();
        for (const career::Player& player : user_data_.players().all()) {
            names_.push_back(shown_name(strings(), player));
        }
        // A rival at the same screen shows under their present name.
        std::map<std::string, std::string> called;
        for (career::Summary& game : games) {
            if (game.rival) {
                auto [known, is_new] = called.try_emplace(*game.rival);
                known->second = is_new
                                    ? shown_name(strings(), user_data_.players().load(*game.rival))
                                    : known->second;
                game.friend_name = known->second;
            }
        }
        history_.show(games);
        statistics_.show(std::move(games));
    }

    OpenSummary opener() {
        return [this](const career::Summary& game, Effects& effects) {
            if (const std::optional<game::Record> record = user_data_.logbook().record(game)) {
                effects.report(Finished{Finished::Show::past_result, *record});
            } else {
                effects.play(Sound::refuse);
                refresh();
            }
        };
    }

    store::UserData& user_data_;
    bool lead_to_players_;
    career::Player shown_ = user_data_.players().current();
    std::size_t games_shown_ = 0;
    LogbookTab tab_ = LogbookTab::career;
    CareerTab career_;
    HistoryTab history_;
    StatisticsTab statistics_;
    LogbookReader logbook_{user_data_.logbook()};
    std::vector<std::string> names_;
    career::Summary weighed_;
    std::optional<os::Task<double>> weighing_;
};

}  // namespace

ScenePtr logbook_scene(Ambient& ambient, store::UserData& data, bool lead_to_players) {
    return std::make_unique<LogbookScene>(ambient, data, lead_to_players);
}

}  // namespace seabattle::ui
