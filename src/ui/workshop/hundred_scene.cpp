#include "ui/workshop/hundred_scene.hpp"

#include <algorithm>
#include <map>

#include "base/estimate.hpp"
#include "os/task.hpp"
#include "review/demonstration.hpp"
#include "ui/analysis/wording.hpp"
#include "ui/kit/layout/sheets.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/glyphs.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {
namespace {

constexpr std::size_t kGamesEach = 100;
constexpr std::size_t kGamesATask = 5;

/// Empty for the program.
using Shooter = std::optional<ai::Level>;

class HundredScene final : public Scene {
public:
    HundredScene(Ambient& ambient, game::SeedSource& seeds, HundredGames what)
        : Scene(ambient), seeds_(seeds), what_(std::move(what)) {
        if (!what_.level) {
            shooters_.emplace_back();
        }
        for (const ai::Level level : ai::kLevelWords.values()) {
            shooters_.emplace_back(level);
        }
        go_on();
    }

    [[nodiscard]] std::string_view name() const override { return "hundred"; }
    [[nodiscard]] bool working() const override { return games_.has_value(); }
    /// A screen reader would be flooded, so it hears only the end.
    bool narrate(Effects& effects) override {
        if (!std::exchange(told_end_, !working()) && !working()) {
            for (const Shooter level : shooters_) {
                effects.announce(name_of_shooter(level) + ": " + figure_of(level));
            }
        }
        return true;
    }

    void work() override {
        if (const std::optional<std::vector<int>> counts = games_ ? games_->poll() : std::nullopt) {
            shots_[playing_].insert(shots_[playing_].end(), counts->begin(), counts->end());
            fault_ = leash_ ? leash_->program()->fault() : std::nullopt;
            fault_ ? stop() : go_on();
        }
    }

    [[nodiscard]] bool moving() const override { return fault_.has_value(); }
    void tick(Effects& effects) override {
        effects.report(ProgramFailed{ambient().program.value().command,
                                     std::exchange(fault_, std::nullopt).value(),
                                     [this](Effects&) { go_on(); }});
    }

    lay::Node view() override {
        lay::Nodes rows;
        for (const Shooter level : shooters_) {
            rows.push_back(row_of(level));
        }
        const lay::Node scale =
            lay::row(
                {lay::space().width(label_width()),
                 lay::text(std::to_string(what_.rules.decks()), kSmall).share(),
                 lay::text(tr("shots to sink the fleet"), kSmall, Align::centre, Colour::pencil)
                     .unbroken(),
                 lay::text(std::to_string(what_.rules.size.area()), kSmall, Align::right).share()})
                .gap(0.2F);
        rows.push_back(scale);
        rows.push_back(lay::text(tr("Average shots, and fewer is better. All fire at this one "
                                    "fleet, and another may rank them otherwise."),
                                 kSmall, Align::centre, Colour::pencil));
        const Control halt{
            .id = "stop", .label = tr("Stop"), .icon = "icon-pause", .press = [this](Effects&) {
                stop();
            }};
        return lay::titled_page(
            page(), lay::title(page(), tr("A hundred games")),
            lay::column(std::move(rows)).gap(0.15F),
            lay::footer(page(), back_button(strings()), lay::when(working(), halt)));
    }

private:
    [[nodiscard]] float label_width() const { return page().tall ? 4.6F : 7.5F; }

    void stop() {
        games_.reset();
        leash_.reset();
    }

    /// The chosen shooter goes first.
    void go_on() {
        games_.reset();
        for (const Shooter level : shooters_) {
            playing_ = shots_[playing_].size() < kGamesEach ? playing_ : level;
        }
        const std::size_t left = kGamesEach - shots_[playing_].size();
        std::vector<Seed> seeds(std::min(left, kGamesATask));
        std::ranges::generate(seeds, [this] { return seeds_.draw("computer"); });
        if (playing_) {
            leash_.reset();
        }
        if (seeds.empty()) {
            return;
        }
        if (!playing_) {
            if (!leash_) {
                leash_.emplace(ambient().platform.start_program(what_.rules,
                                                                ambient().program.value().command));
            }
            games_.emplace(
                review::count_shots(leash_->program(), std::move(seeds), what_.rules, what_.fleet));
            return;
        }
        std::vector<ai::Computer> computers(seeds.size());
        std::ranges::transform(seeds, computers.begin(), [this](Seed seed) {
            return ai::Computer{playing_.value(), seed};
        });
        games_.emplace(review::count_shots(std::move(computers), what_.rules, what_.fleet));
    }

    [[nodiscard]] std::string name_of_shooter(Shooter level) const {
        return level ? name_of(strings(), *level)
                     : brief_name(program_name(strings(), ambient().program.value().name));
    }

    std::string figure_of(Shooter level) {
        Estimate mean;
        for (const int shots : shots_[level]) {
            mean.add(shots);
        }
        return mean.count() < 2
                   ? "…"
                   : in_tenths(strings(), mean.mean()) + " ± " + in_tenths(strings(), mean.error());
    }

    lay::Node row_of(Shooter level) {
        const std::vector<int>& shots = shots_[level];
        const std::string figure = figure_of(level);
        const Colour colour = level == what_.level ? Colour::red : Colour::ink;
        const std::string called = name_of_shooter(level);
        const lay::Node words =
            lay::column({lay::text(called, kLabel, Align::left, colour), lay::text(figure, kSmall)})
                .gap(0)
                .unbroken()
                .centred();
        const lay::Node bars = lay::canvas([this, &shots, colour](Frame& frame, const Box& box) {
            draw_bars(frame, box, shots, colour);
        });
        return lay::row(
                   {lay::row({lay::when(!page().tall, lay::picture(portrait_of(level)).width(1.8F)),
                              words.share()})
                        .width(label_width()),
                    lay::stack({bars}).pad(0, 0.25F, 0, 0).share()})
            .gap(0.2F)
            .grow();
    }

    void draw_bars(Frame& frame, const Box& box, const std::vector<int>& shots,
                   Colour colour) const {
        constexpr int kMostBars = 40;
        const int least = what_.rules.decks();
        const int span = what_.rules.size.area() - least + 1;
        const int width = (span + kMostBars - 1) / kMostBars;
        const int bars = (span + width - 1) / width;
        std::vector<int> games(static_cast<std::size_t>(bars));
        for (const int count : shots) {
            ++games.at(static_cast<std::size_t>((count - least) / width));
        }
        // Bars grow as the games come in, until the tallest fills the row.
        const auto tallest = static_cast<float>(std::max(std::ranges::max(games), 15));
        for (int bar = 0; bar < bars; ++bar) {
            const Box slot = box.column(bar, bars).inset(0.02F, 0);
            const float height =
                box.h * static_cast<float>(games[static_cast<std::size_t>(bar)]) / tallest;
            if (height > 0) {
                frame.add(Fill{{slot.x, box.bottom() - height, slot.w, height}, colour, 0.75F});
            }
        }
        frame.add(
            Stroke{{box.x, box.bottom()}, {box.right(), box.bottom()}, Colour::pencil, 0.04F});
    }

    game::SeedSource& seeds_;
    HundredGames what_;
    std::vector<Shooter> shooters_;
    std::map<Shooter, std::vector<int>> shots_;
    Shooter playing_ = what_.level;
    bool told_end_ = false;
    std::optional<seats::Leash> leash_;
    /// Until it has been told.
    std::optional<seats::ProgramFault> fault_;
    std::optional<os::Task<std::vector<int>>> games_;
};

}  // namespace

ScenePtr hundred_scene(Ambient& ambient, game::SeedSource& seeds, HundredGames what) {
    return std::make_unique<HundredScene>(ambient, seeds, std::move(what));
}

}  // namespace seabattle::ui
