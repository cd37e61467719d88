#include "ui/solo/daily_scene.hpp"

#include <algorithm>
#include <memory>

#include "career/daily.hpp"
#include "os/task.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/solo/solo_scene.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

class DailyScene final : public SoloScene {
public:
    DailyScene(Ambient& ambient, store::Players& household)
        : SoloScene(ambient), household_(household) {
        turn_to(progress().daily_to_open(ambient.today()));
    }

    [[nodiscard]] std::string_view name() const override { return "daily"; }
    [[nodiscard]] bool moving() const override { return !admirals_ || SoloScene::moving(); }
    void tick(Effects& effects) override {
        admirals_ = admirals_ ? admirals_ : admirals_task_.value().poll();
        SoloScene::tick(effects);
    }

    void catch_up(Effects& /*effects*/) override {
        // A board that nobody has fired at has no claim to stay past its day.
        if (day_ != ambient().today() && open() && progress().daily_shots(day_).empty()) {
            turn_to(ambient().today());
        }
        show_kept_shots();
    }

private:
    void turn_to(career::Day day) {
        day_ = day;
        decks_ = career::daily_challenge(day).fleet.cells();
        admirals_.reset();
        admirals_task_.emplace(os::one_step([day] { return career::admirals_daily_shots(day); }));
        copied_ = false;
        play(career::daily_scenario(day, progress().daily_shots(day)));
    }

    /// Another copy of the game may have added to them.
    void show_kept_shots() {
        const std::vector<Cell> kept = progress().daily_shots(day_);
        if (!std::ranges::equal(kept, seen().shots(), {}, {}, &Shot::cell)) {
            play(career::daily_scenario(day_, kept));
        }
    }

    /// Today from any other day, and from today one that was left unfinished.
    [[nodiscard]] std::optional<career::Day> other_day() const {
        const career::Day today = ambient().today();
        return day_ == today ? progress().unfinished_daily_besides(today) : today;
    }

    [[nodiscard]] const career::Progress& progress() const { return household_.current().progress; }
    [[nodiscard]] bool open() const override { return !progress().daily.contains(day_); }

    [[nodiscard]] Words words() const override {
        const int streak = progress().daily_streak(day_);
        const int admirals = admirals_.value_or(0);
        Words words{tr("Daily fleet") + ", " + name_of_day(strings(), day_), "rank-admiral"};
        if (open()) {
            words.text =
                tr("One fleet a day, the same for everyone. It does not fire back: sink it "
                   "in as few shots as you can.");
            words.remark = tr("Your shots: {}. Admiral needed {}.", seen().shots().size(),
                              admirals_ ? std::to_string(admirals) : "…");
            words.remark_colour = Colour::ink;
            return words;
        }
        const int shots = progress().daily.at(day_);
        words.portrait += shots < admirals ? "-beaten" : "-glad";
        words.text =
            strings().tr_n("Sunk in {} shot!", "Sunk in {} shots!", shots) + '\n' +
            (admirals_ ? tr("Admiral needed {}.", admirals) : "") + '\n' +
            (progress().daily.contains(ambient().today()) ? tr("A new fleet sails tomorrow.")
                                                          : tr("Today’s fleet is waiting."));
        words.remark = tr("Days in a row: {}", streak);
        words.remark_colour = Colour::green;
        return words;
    }

    void picked(Cell cell, Effects& effects) override {
        household_.change(
            [&](career::Player& player) { player.progress.fire_at_daily(day_, cell, decks_); });
        show_kept_shots();
        if (table().over()) {
            effects.play(Sound::medal);
        }
    }

    std::optional<Control> forward_button() override {
        const std::optional<career::Day> other = other_day();
        if (!other) {
            return result_button();
        }
        return Control{.id = "other-day",
                       .label = other == ambient().today()
                                    ? tr("Today’s fleet")
                                    : tr("Finish {}", name_of_day(strings(), *other)),
                       .selected = !open(),
                       .press = [this, day = *other](Effects& effects) {
                           effects.move_on();
                           turn_to(day);
                       }};
    }

    std::optional<Control> icon_button() override {
        std::optional<Control> copy = other_day() ? result_button() : std::nullopt;
        if (copy) {
            copy->tip = std::exchange(copy->label, {});
            copy->selected = false;
        }
        return copy;
    }

    std::optional<Control> result_button() {
        if (open() || !admirals_) {
            return std::nullopt;
        }
        Control copy = copy_button(strings(), result_to_share(), copied_);
        copy.label = copied_ ? tr("Copied") : tr("Copy the result");
        copy.selected = true;
        return copy;
    }

    /// The answers in the order fired, which say nothing of where the ships are.
    [[nodiscard]] std::string result_to_share() const {
        std::string text =
            fmt::format("{}, {}\n", tr("Sea Battle"), career::day_text(day_)) +
            tr("My shots: {}. Admiral needed {}.", progress().daily.at(day_), admirals_.value()) +
            '\n' + tr("Days in a row: {}", progress().daily_streak(day_));
        std::size_t count = 0;
        for (const Shot& shot : seen().shots()) {
            text += count++ % 10 == 0 ? "\n" : "";
            // One colour for any hit, since sinkings would tell the order of the lengths.
            text += shot.answer.struck() ? "🟥" : "🟦";
        }
        const std::optional<std::string>& address = ambient().platform.page_address;
        return address ? text + '\n' + *address : text;
    }

    store::Players& household_;
    career::Day day_;
    CellSet decks_;
    std::optional<os::Task<int>> admirals_task_;
    std::optional<int> admirals_;
    bool copied_ = false;
};

}  // namespace

ScenePtr daily_scene(Ambient& ambient, store::Players& household) {
    return std::make_unique<DailyScene>(ambient, household);
}

}  // namespace seabattle::ui
