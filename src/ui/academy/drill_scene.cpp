#include "ui/academy/drill_scene.hpp"

#include <memory>

#include "career/career.hpp"
#include "career/exercises.hpp"
#include "os/task.hpp"
#include "review/drills.hpp"
#include "ui/academy/new_mistakes.hpp"
#include "ui/analysis/shot_drawing.hpp"
#include "ui/analysis/wording.hpp"
#include "ui/board/heat_map.hpp"
#include "ui/scene/logbook_reader.hpp"
#include "ui/solo/solo_scene.hpp"

namespace seabattle::ui {
namespace {

class DrillScene final : public SoloScene {
public:
    DrillScene(Ambient& ambient, store::UserData& data, game::SeedSource& seeds,
               std::vector<Observation> first)
        : SoloScene(ambient), data_(data), seeds_(seeds), first_(std::move(first)) {
        // A long logbook is read while the player does other drills.
        if (logbook_.reading() || !first_.empty()) {
            next();
        }
        if (!logbook_.reading()) {
            look_for_mistakes();
        }
    }

    [[nodiscard]] std::string_view name() const override { return "drill"; }
    [[nodiscard]] bool working() const override {
        return logbook_.reading() || mistakes_ || search_;
    }

    void work() override {
        if (logbook_.read_on()) {
            look_for_mistakes();
        }
        if (const auto positions = mistakes_ ? mistakes_->poll() : std::nullopt) {
            mistakes_.reset();
            add_drills(*positions);
            if (!begun_) {
                next();
            }
        }
        if (std::optional<Observation> position = search_ ? search_->poll() : std::nullopt) {
            play(career::drill_scenario(*position));
            search_.reset();
        }
    }

private:
    struct Attempt {
        Cell cell;
        review::HeatMap heat;
        review::Judgement judgement;
    };

    /// By the player's rank, and one harder after a few in a row.
    [[nodiscard]] review::Difficulty difficulty() const {
        const int level = static_cast<int>(rank_) / 2 + in_a_row_ / 3;
        return static_cast<review::Difficulty>(
            std::min(level, static_cast<int>(review::Difficulty::narrow)));
    }

    void look_for_mistakes() {
        std::vector<career::Summary> history = data_.logbook().history();
        rank_ = career::career_of(history, data_.players().current().progress).honours.rank;
        history.resize(std::min(history.size(), career::Progress::kDrilledGames));
        for (const career::Summary& game : history) {
            latest_.push_back(game.identity);
        }
        mistakes_.emplace(new_mistakes(data_, history));
    }

    void add_drills(const std::vector<Observation>& positions) {
        data_.players().change([&](career::Player& player) {
            for (const Observation& position : positions) {
                player.progress.add_drill(position);
            }
            player.progress.drilled = latest_;
        });
    }

    void next() {
        begun_ = true;
        attempt_.reset();
        std::optional<Observation> due = data_.players().current().progress.due_drill();
        if (!first_.empty()) {
            due = first_.front();
            first_.erase(first_.begin());
        }
        own_ = due.has_value();
        play(career::drill_scenario(due.value_or(Observation{Rules{}})));
        if (!due) {
            search_.emplace(review::fresh_position(difficulty(), seeds_.draw("drill")));
        }
    }

    [[nodiscard]] bool open() const override { return begun_ && !search_ && SoloScene::open(); }

    [[nodiscard]] Words words() const override {
        Words words{tr("Drills"), "rank-commodore"};
        if (!begun_) {
            words.text = tr("Looking through your latest games…");
            return words;
        }
        if (!attempt_) {
            words.text = own_ ? tr("You went wrong here once. Where would you fire now?")
                              : tr("Where is it best to fire?");
            words.remark = tr("Right in a row: {}", in_a_row_);
            return words;
        }
        const Coordinates coordinates{ambient(), seen().rules().size};
        const review::Judgement& judgement = attempt_->judgement;
        words.portrait += judgement.is_mistake() ? "" : "-glad";
        words.text = verdict_on(strings(), coordinates, judgement);
        words.remark = tr("Right in a row: {}", in_a_row_);
        words.remark_colour = Colour::green;
        if (const std::optional<Cell> better = judgement.better; better && judgement.is_mistake()) {
            words.remark = tr("Better: {} ({}). This position will come back.",
                              coordinates.name(*better), percent(attempt_->heat[*better]));
            words.remark_colour = Colour::red;
        }
        return words;
    }

    void picked(Cell cell, Effects& effects) override {
        const review::Assessment assessment = review::assess(seen());
        const review::Judgement judgement =
            review::judge(seen(), assessment, std::array{cell}).front();
        attempt_ = {cell, assessment.heat, judgement};
        const bool solved = !judgement.is_mistake();
        in_a_row_ = solved ? in_a_row_ + 1 : 0;
        effects.play(solved ? Sound::bell : Sound::pen);
        data_.players().change([position = seen(), solved](career::Player& player) {
            player.progress.finish_drill(position, solved);
        });
    }

    std::optional<Control> forward_button() override {
        if (!attempt_) {
            return std::nullopt;
        }
        return Control{.id = "next",
                       .kind = Control::Kind::primary,
                       .label = tr("Go on"),
                       .press = [this](Effects&) { next(); }};
    }

    [[nodiscard]] std::string marks_on(Cell cell) const override {
        return attempt_ && seen().unmarked().contains(cell) ? percent(attempt_->heat[cell]) : "";
    }

    void draw_under(Frame& frame, const BoardLayout& board) const override {
        if (attempt_) {
            draw_heat_map(frame, board, attempt_->heat, seen().rules().board() - seen().unmarked());
        }
    }

    void draw_over(Frame& frame, const BoardLayout& board) const override {
        if (attempt_) {
            draw_judged_shot(frame, board, seen(), attempt_->cell, attempt_->judgement);
        }
    }

    store::UserData& data_;
    game::SeedSource& seeds_;
    std::vector<Observation> first_;
    LogbookReader logbook_{data_.logbook()};
    career::Rank rank_ = career::Rank::landlubber;
    /// The games that give drills, by Summary::identity.
    std::vector<std::string> latest_;
    bool begun_ = false;
    std::optional<os::Task<std::vector<Observation>>> mistakes_;
    int in_a_row_ = 0;
    bool own_ = false;
    std::optional<os::Task<Observation>> search_;
    std::optional<Attempt> attempt_;
};

}  // namespace

ScenePtr drill_scene(Ambient& ambient, store::UserData& data, game::SeedSource& seeds,
                     std::vector<Observation> first) {
    return std::make_unique<DrillScene>(ambient, data, seeds, std::move(first));
}

}  // namespace seabattle::ui
