#include "ui/solo/calendar_scene.hpp"

#include <memory>
#include <utility>

#include "base/text.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

constexpr std::chrono::days kCalendarPage = std::chrono::weeks{5};

class CalendarScene final : public Scene {
public:
    CalendarScene(Ambient& ambient, store::Players& household, PickDay errand)
        : Scene(ambient), household_(household), errand_(std::move(errand)) {}

    [[nodiscard]] std::string_view name() const override { return "calendar"; }

    lay::Node view() override {
        const std::string weekdays = tr("Mo Tu We Th Fr Sa Su");
        lay::Nodes cells;
        for (const std::string_view weekday : split(weekdays)) {
            cells.push_back(
                lay::text(std::string{weekday}, kSmall, Align::centre, Colour::pencil).share());
        }
        for (career::Day day = first(); day < first() + kCalendarPage;
             day += std::chrono::days{1}) {
            cells.push_back(square(day).share().grow().height(page().target(), 2.6F));
        }
        const lay::Node span =
            lay::text(name_of_day(strings(), first()) + " – " +
                          name_of_day(strings(), first() + kCalendarPage - std::chrono::days{1}),
                      kBody, Align::centre);
        const lay::Node weeks = lay::row({arrow(-1), span.tight().share(), arrow(1)});
        const lay::Node title = lay::title(page(), tr("Past days"));
        const lay::Node back = lay::Node{back_button(strings())}.width(4.4F, lay::kAny);
        const lay::Node grid = lay::grid(7, cells).gap(0);
        return page().tall
                   ? lay::titled_page(page(), title, lay::column({weeks, grid}),
                                      lay::footer(page(), back))
                   : lay::titled_page(page(), title, grid,
                                      lay::row({back, lay::space().widen(), weeks.width(14)}));
    }

private:
    [[nodiscard]] const career::Progress& progress() const { return household_.current().progress; }

    /// The first page ends with this week.
    [[nodiscard]] career::Day first() const {
        const career::Day today = ambient().today();
        const career::Day monday = today - (std::chrono::weekday{today} - std::chrono::Monday);
        return monday + std::chrono::weeks{1} - kCalendarPage * (pages_back_ + 1);
    }

    lay::Node arrow(int delta) {
        const bool earlier = !progress().daily.empty() && progress().daily.begin()->first < first();
        return Control{.id = delta < 0 ? "earlier" : "later",
                       .icon = delta < 0 ? "icon-first" : "icon-last",
                       .name = delta < 0 ? tr("Earlier") : tr("Later"),
                       .enabled = delta < 0 ? earlier : pages_back_ > 0,
                       .press = [this, delta](Effects&) { pages_back_ -= delta; }};
    }

    /// A month is named where it begins.
    [[nodiscard]] std::string label_of(career::Day day) const {
        const std::chrono::year_month_day date{day};
        if (date.day() != std::chrono::day{1}) {
            return std::to_string(unsigned{date.day()});
        }
        const std::string months = tr("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec");
        return fmt::format("1 {}", split(months).at(unsigned{date.month()} - 1));
    }

    lay::Node square(career::Day day) {
        const auto result = progress().daily.find(day);
        const bool done = result != progress().daily.end();
        const bool has_shots = !progress().daily_shots(day).empty();
        const std::string mark = done ? std::to_string(result->second) : "…";
        lay::Node face =
            lay::column(
                {lay::text(label_of(day), kSmall, Align::left, Colour::pencil),
                 lay::text(mark, kLabel, Align::centre, Colour::green).hidden(!done && !has_shots)})
                .gap(0)
                .pad(0.12F, 0)
                .unbroken()
                .over([](Frame& frame, const Box& box) {
                    frame.outline(box, Colour::pencil, 0.02F);
                });
        // A day that was let pass stays so, or a streak could be mended afterwards.
        if (day != ambient().today() &&
            !(done ? has_shots : progress().may_finish(day, ambient().today()))) {
            return face;
        }
        return face.acting(
            {.id = "day " + career::day_text(day),
             .kind = Control::Kind::option,
             .name = name_of_day(strings(), day),
             .value = done ? strings().tr_n("{} shot", "{} shots", result->second) : "",
             .selected = day == errand_.shown,
             .press = [this, day](Effects& effects) {
                 errand_.pick(day);
                 effects.close();
             }});
    }

    store::Players& household_;
    PickDay errand_;
    int pages_back_ = 0;
};

}  // namespace

ScenePtr calendar_scene(Ambient& ambient, store::Players& household, PickDay errand) {
    return std::make_unique<CalendarScene>(ambient, household, std::move(errand));
}

}  // namespace seabattle::ui
