#include "ui/records/logbook_scene.hpp"
#include "ui/text/glyphs.hpp"

#include <map>
#include <memory>
#include <utility>

#include "ui/kit/draw/decor.hpp"
#include "ui/kit/widgets/tab_button.hpp"
#include "ui/records/history_tab.hpp"
#include "ui/records/statistics_tab.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/scene/logbook_reader.hpp"
#include "ui/text/names.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

/// Only a tall page has `progress`: a wide one shows that with the statistics.
enum class LogbookTab : std::uint8_t { history, statistics, progress };

struct LogbookLayout {
    Box tabs;
    Box body;
    Box player;
    Box career;
};

LogbookLayout lay_out_logbook(const Page& page) {
    auto [title, body, footer, back, forward] = page.parts();
    footer.cut_left(back.w, 0.6F);
    // On a wide page the history has the right end for its own buttons.
    const Box career = page.tall ? footer.cut_right(4.4F, 0.2F) : footer.cut_left(4.6F, 0.4F);
    if (page.tall) {
        const Box tabs = body.cut_top(page.button(), page.gap());
        return {tabs, body, footer, career};
    }
    return {
        Box::around({body.centre().x, title.centre().y}, body.w, page.button()).right_part(11.8F),
        body, footer.left_part(5.6F), career};
}

class LogbookScene final : public Scene {
public:
    explicit LogbookScene(Session& session)
        : Scene(session),
          user_data_(session.user_data),
          history_(session, opener()),
          statistics_(session, opener()) {
        for (const career::Player& player : user_data_.players()) {
            names_.push_back(shown_name(strings(), player));
        }
        if (!logbook_.reading()) {
            refresh();
        }
    }

    [[nodiscard]] std::string_view name() const override {
        return tab_ == LogbookTab::history ? "history" : "statistics";
    }
    [[nodiscard]] bool working() const override { return logbook_.reading(); }
    void work() override {
        if (logbook_.read_on()) {
            refresh();
        }
    }

    Controls controls() override {
        const LogbookLayout layout = lay_out_logbook(page());
        const auto tab = [&](const char* id, const std::string& label, LogbookTab which) {
            return in_box(
                layout.tabs.column(static_cast<int>(which), page().tall ? 3 : 2, page().gap()),
                tab_button(id, label, tab_, which));
        };
        Controls controls{tab("history", tr("History"), LogbookTab::history),
                          tab("statistics", tr("Statistics"), LogbookTab::statistics)};
        if (page().tall) {
            controls.push_back(tab("progress", tr("Progress"), LogbookTab::progress));
        } else {
            controls[0].icon = "icon-clock";
            controls[1].icon = "icon-chart";
            controls[1].selected = tab_ != LogbookTab::history;
        }
        if (tab_ == LogbookTab::history) {
            history_.add_controls(controls, layout.body);
        } else {
            statistics_.add_controls(controls, statistics_areas());
        }
        controls.push_back({.id = "career",
                            .box = layout.career,
                            .label = tr("Career"),
                            .icon = "icon-medal",

                            .press = reporting(Open::career)});
        controls.push_back(in_box(page().parts().back, back_button(session())));
        return controls;
    }

    bool obey(Command command, Effects& /*effects*/) override {
        return tab_ == LogbookTab::history ? history_.obey(command, lay_out_logbook(page()).body)
                                           : statistics_.obey(command, statistics_areas());
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        draw_title(frame, tr("Logbook"));
        LogbookLayout layout = lay_out_logbook(page());
        frame.add(table_icon(portrait_of(user_data_.current().profile),
                             layout.player.cut_left(1.2F, 0.1F)));
        if (!page().tall) {
            frame.add(Text{brief_name(shown_name(strings(), user_data_.current()), names_),
                           layout.player});
        }
        if (logbook_.reading()) {
            draw_empty_tab(frame, layout.body,
                           tr("Reading the records: {} to go", logbook_.left()));
        } else if (tab_ == LogbookTab::history) {
            history_.draw(frame, layout.body);
        } else if (statistics_.empty()) {
            draw_empty_tab(frame, layout.body,
                           tr("Finish a game against the computer, and the count begins."));
        } else {
            statistics_.draw(frame, statistics_areas());
        }
    }

private:
    [[nodiscard]] StatisticsTab::Areas statistics_areas() const {
        Box body = lay_out_logbook(page()).body;
        if (page().tall && tab_ == LogbookTab::progress) {
            return {.progress = body};
        }
        const Box totals = body.cut_top(page().tall ? 2.8F : 2.3F, 0.3F);
        if (page().tall) {
            return {totals, body, {}};
        }
        return {totals, body.cut_left(12.4F, 0.8F), body};
    }

    void refresh() {
        std::vector<career::Summary> games = user_data_.history();
        // A rival at the same screen shows under their present name.
        std::map<std::string, std::string> called;
        for (career::Summary& game : games) {
            if (game.rival) {
                auto [known, is_new] = called.try_emplace(*game.rival);
                known->second =
                    is_new ? shown_name(strings(), user_data_.load(*game.rival)) : known->second;
                game.friend_name = known->second;
            }
        }
        history_.show(games);
        statistics_.show(std::move(games));
    }

    OpenSummary opener() {
        return [this](const career::Summary& game, Effects& effects) {
            if (const std::optional<game::Record> record = user_data_.record(game)) {
                effects.report(Finished{Finished::Show::past_result, *record});
            } else {
                effects.play(Sound::refuse);
                refresh();
            }
        };
    }

    store::UserData& user_data_;
    LogbookTab tab_ = LogbookTab::history;
    HistoryTab history_;
    StatisticsTab statistics_;
    LogbookReader logbook_{user_data_};
    std::vector<std::string> names_;
};

}  // namespace

ScenePtr logbook_scene(Session& session) {
    return std::make_unique<LogbookScene>(session);
}

}  // namespace seabattle::ui
