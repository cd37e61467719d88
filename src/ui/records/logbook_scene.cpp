#include "ui/records/logbook_scene.hpp"

#include <memory>
#include <utility>

#include "ui/draw/decor.hpp"
#include "ui/records/history_tab.hpp"
#include "ui/records/record_words.hpp"
#include "ui/records/statistics_tab.hpp"

namespace seabattle::ui {
namespace {

constexpr Box kLogbookTabs{15.2F, 0.9F, 11.8F, 1.3F};
/// Short enough that a frame with several ticks still comes on time.
constexpr std::chrono::milliseconds kReadingPerTick{10};
constexpr std::chrono::milliseconds kReadingBeforeOpening{100};

class LogbookScene final : public Scene {
public:
    LogbookScene(Session& session, store::UserData& user_data, OpenRecord open, LogbookTab tab)
        : Scene(session),
          user_data_(user_data),
          open_(std::move(open)),
          tab_(tab),
          history_(strings(), opener()),
          statistics_(strings(), opener()) {
        read_for(kReadingBeforeOpening);
    }

    [[nodiscard]] std::string_view name() const override {
        return tab_ == LogbookTab::history ? "history" : "statistics";
    }
    [[nodiscard]] bool moving() const override { return unread_ > 0; }
    void tick(Effects& /*effects*/) override { read_for(kReadingPerTick); }

    Controls controls() override {
        Controls controls{
            tab_button(LogbookTab::history, "history", tr("History"), "icon-clock"),
            tab_button(LogbookTab::statistics, "statistics", tr("Statistics"), "icon-chart")};
        if (tab_ == LogbookTab::history) {
            history_.add_controls(controls);
        } else {
            statistics_.add_controls(controls);
        }
        controls.push_back(back_button(strings()));
        return controls;
    }

    void handle(const Input& input, Effects& /*effects*/) override {
        if (tab_ == LogbookTab::history) {
            history_.handle(input);
        } else {
            statistics_.handle(input);
        }
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        draw_title(frame, tr("Logbook"));
        frame.add(Sprite{"player", {7, 18.05F, 1.2F, 1.2F}});
        frame.add(Text{shown_name(strings(), user_data_.player()), {8.3F, 18, 10, 1.3F}});
        if (unread_ > 0) {
            draw_blank_page(frame, tr("Reading the records: {} to go", unread_));
        } else if (tab_ == LogbookTab::history) {
            history_.draw(frame);
        } else {
            statistics_.draw(frame);
        }
    }

private:
    void read_for(std::chrono::milliseconds budget) {
        unread_ = user_data_.read_new_games(budget);
        if (unread_ == 0) {
            refresh();
        }
    }

    void refresh() {
        std::vector<store::Summary> games = user_data_.history();
        history_.show(games);
        statistics_.show(std::move(games));
    }

    OpenSummary opener() {
        return [this](const store::Summary& game, Effects& effects) {
            if (const std::optional<play::Record> record = user_data_.record(game)) {
                open_(*record, effects);
            } else {
                effects.play(Sound::refuse);
                refresh();
            }
        };
    }

    Control tab_button(LogbookTab tab, const char* id, std::string label, const char* icon) {
        return {.id = id,
                .box = kLogbookTabs.column(static_cast<int>(tab), 2, 0.4F),
                .label = std::move(label),
                .icon = icon,
                .selected = tab == tab_,
                .press = [this, tab](Effects&) { tab_ = tab; }};
    }

    store::UserData& user_data_;
    OpenRecord open_;
    LogbookTab tab_;
    HistoryTab history_;
    StatisticsTab statistics_;
    std::size_t unread_ = 0;
};

}  // namespace

ScenePtr logbook_scene(Session& session, store::UserData& user_data, OpenRecord open,
                       LogbookTab tab) {
    return std::make_unique<LogbookScene>(session, user_data, std::move(open), tab);
}

}  // namespace seabattle::ui
