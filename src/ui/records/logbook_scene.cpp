#include "ui/records/logbook_scene.hpp"

#include <memory>
#include <utility>

#include "ui/draw/decor.hpp"
#include "ui/records/history_tab.hpp"
#include "ui/records/statistics_tab.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

constexpr Box kLogbookTabs{15.2F, 0.9F, 11.8F, 1.3F};
/// Short enough that a frame with several ticks still comes on time.
constexpr std::chrono::milliseconds kReadingPerTick{10};
constexpr std::chrono::milliseconds kReadingBeforeOpening{100};

enum class LogbookTab : std::uint8_t { history, statistics };

class LogbookScene final : public Scene {
public:
    explicit LogbookScene(Session& session)
        : Scene(session),
          user_data_(session.user_data),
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
        controls.push_back(back_button(session()));
        return controls;
    }

    bool obey(Command command, Effects& /*effects*/) override {
        return tab_ == LogbookTab::history ? history_.obey(command) : statistics_.obey(command);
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
                effects.report(Finished{Finished::Show::past_result, *record});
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
    LogbookTab tab_ = LogbookTab::history;
    HistoryTab history_;
    StatisticsTab statistics_;
    std::size_t unread_ = 0;
};

}  // namespace

ScenePtr logbook_scene(Session& session) {
    return std::make_unique<LogbookScene>(session);
}

}  // namespace seabattle::ui
