#include "ui/solo/daily_scene.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "career/daily.hpp"
#include "career/exercises.hpp"
#include "os/task.hpp"
#include "ui/analysis/why_panel.hpp"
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
    [[nodiscard]] bool moving() const override {
        return !admirals_ || (analysis_ && !analysis_->complete()) || SoloScene::moving();
    }
    void tick(Effects& effects) override {
        if (const std::optional<double> mean =
                admirals_ ? std::nullopt : admirals_task_.value().poll()) {
            admirals_ = std::lround(*mean);
        }
        if (analysis_) {
            analysis_->poll();
        }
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
        fleet_ = career::daily_challenge(day).fleet;
        admirals_.reset();
        admirals_task_.emplace(career::admirals_daily_mean(day, fleet_.value()));
        copied_ = false;
        play_after(progress().daily_shots(day));
        analysis_.reset();
        show_kept_shots();
    }

    void play_after(std::span<const Cell> fired) {
        const Fleet& fleet = fleet_.value();
        play(game::Scenario::solo(career::position_after(Rules{}, fleet, fired), fleet));
    }

    /// Another copy of the game may have added to them.
    void show_kept_shots() {
        const std::vector<Cell> kept = progress().daily_shots(day_);
        if (!std::ranges::equal(kept, seen().shots(), {}, {}, &Shot::cell)) {
            play_after(kept);
        }
        if (seen().all_sunk() && !analysis_) {
            analysis_ = std::make_shared<Analysis>(ambient(), table().record());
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
        const auto score = [this](int shots) {
            return admirals_ ? tr("Your shots: {}. Admiral averages {}.", shots, *admirals_)
                             : tr("Your shots: {}.", shots);
        };
        Words words{tr("Daily fleet") + ", " + name_of_day(strings(), day_), "rank-admiral"};
        if (open()) {
            words.text =
                tr("One fleet a day, the same for everyone. It does not fire back: choose well, "
                   "and sink it in as few shots as you can.");
            words.remark = score(seen().shots_made());
            words.remark_colour = Colour::ink;
            return words;
        }
        // Luck can beat Admiral's count, but not its choices.
        constexpr long kAsGood = 1;
        const int shots = progress().daily.at(day_);
        const review::Shooting* const graded = shooting();
        const bool as_good = graded != nullptr && std::lround(graded->waste) <= kAsGood;
        words.portrait += shots <= admirals_ && as_good ? "-beaten" : "-glad";
        words.text = score(shots);
        if (graded != nullptr) {
            words.text += '\n' + waste_line(strings(), *graded) + ". " +
                          account_in_words(strings(), *analysis_);
        }
        words.remark =
            tr("Days in a row: {}", progress().daily_streak(ambient().today())) + ". " +
            (progress().daily.contains(ambient().today()) ? tr("A new fleet sails tomorrow.")
                                                          : tr("Today’s fleet is waiting."));
        words.remark_colour = Colour::green;
        return words;
    }

    /// Null until the review is ready.
    [[nodiscard]] const review::Shooting* shooting() const {
        return analysis_ && analysis_->review() ? &analysis_->review().value().summaries.home
                                                : nullptr;
    }

    void picked(Cell cell, Effects& effects) override {
        household_.change([&](career::Player& player) {
            player.progress.fire_at_daily(day_, cell, fleet_.value().cells());
        });
        show_kept_shots();
        if (table().over()) {
            effects.play(Sound::medal);
        }
    }

    std::optional<Control> forward_button() override {
        const std::optional<career::Day> other = other_day();
        if (!other) {
            return review_button();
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

    Controls icon_buttons() override {
        Controls buttons;
        if (const std::optional<Control> review = review_button(); review && other_day()) {
            buttons.push_back(icon_only(*review));
        }
        if (!open() && admirals_ && (!analysis_ || shooting() != nullptr)) {
            Control copy = copy_button(strings(), result_to_share(), copied_);
            copy.label = copied_ ? tr("Copied") : tr("Copy the result");
            buttons.push_back(icon_only(copy));
        }
        return buttons;
    }

    lay::Node title_button() override {
        return Control{
            .id = "calendar",
            .icon = "icon-calendar",
            .tip = tr("Past days"),
            .press = reporting(PickDay{day_, [this](career::Day day) { turn_to(day); }})};
    }

    std::optional<Control> review_button() {
        if (!analysis_) {
            return std::nullopt;
        }
        return Control{
            .id = "review",
            .label = tr("Review"),
            .icon = "icon-magnifier",
            .press = reporting(Finished{Finished::Show::review, analysis_->record(), analysis_})};
    }

    /// The answers in the order fired, which say nothing of where the ships are.
    [[nodiscard]] std::string result_to_share() const {
        std::string text =
            fmt::format("{}, {}\n", tr("Sea Battle"), name_of_day(strings(), day_)) +
            tr("My shots: {}. Admiral averages {}.", progress().daily.at(day_), admirals_.value()) +
            (shooting() != nullptr ? '\n' + waste_line(strings(), *shooting()) : "") + '\n' +
            tr("Days in a row: {}", progress().daily_streak(day_));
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
    std::optional<Fleet> fleet_;
    std::optional<os::Task<double>> admirals_task_;
    std::optional<long> admirals_;
    /// Once the fleet is sunk.
    std::shared_ptr<Analysis> analysis_;
    bool copied_ = false;
};

}  // namespace

ScenePtr daily_scene(Ambient& ambient, store::Players& household) {
    return std::make_unique<DailyScene>(ambient, household);
}

}  // namespace seabattle::ui
