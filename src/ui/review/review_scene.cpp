#include "ui/review/review_scene.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "ui/analysis/why_panel.hpp"
#include "ui/board/board_control.hpp"
#include "ui/board/heat_map.hpp"
#include "ui/kit/draw/decor.hpp"
#include "ui/kit/widgets/tab_button.hpp"
#include "ui/review/progress_bar.hpp"
#include "ui/review/review_layout.hpp"
#include "ui/review/review_page.hpp"
#include "ui/review/win_graph.hpp"
#include "ui/scene/buttons.hpp"

namespace seabattle::ui {
namespace {

class ReviewScene final : public Scene {
public:
    ReviewScene(Session& session, std::shared_ptr<Analysis> analysis)
        : Scene(session),
          analysis_(std::move(analysis)),
          game_(analysis_->record().setup, analysis_->record().log),
          players_(analysis_->record()) {
        players_.introduce(analysis_->record(), session.user_data);
    }

    [[nodiscard]] std::string_view name() const override { return "review"; }
    [[nodiscard]] bool moving() const override { return !cursor_ || !analysis_->why(); }

    Controls controls() override {
        Controls all;
        const ReviewLayout layout = lay_out();
        if (cursor_) {
            add_sides(all, layout);
            if (layout.shots) {
                add_board(all, layout.shots->board);
                add_overlays(all, *layout.shots);
            }
            add_stepper(all, layout.stepper);
            all.push_back(why_button(strings(), layout.why, analysis_));
            if (layout.summary) {
                add_costliest(all, layout.summary->first_costliest);
            }
            if (layout.retry) {
                all.push_back(retry_button(*layout.retry));
            }
            if (layout.summary) {
                all.push_back(placement_button(layout.summary->placement));
            }
            if (const std::optional<Box>& tabs = layout.tabs) {
                all.push_back(in_box(tabs->column(0, 2, page().gap()),
                                     tab_button("shots", tr("Shots"), tab_, ReviewTab::shots)));
                all.push_back(
                    in_box(tabs->column(1, 2, page().gap()),
                           tab_button("summary", tr("Summary"), tab_, ReviewTab::summary)));
            }
        }
        all.push_back(in_box(page().parts().back, back_button(session())));
        return all;
    }

    void tick(Effects& /*effects*/) override {
        analysis_->poll();
        if (const std::optional<review::Review>& review = analysis_->review(); review && !cursor_) {
            cursor_.emplace(*review, players_.is_you(Side::away) ? Side::away : Side::home);
            cursor_->go_near(review->turning_point());
        }
    }

    void follow(const Pointer& pointer, Effects& /*effects*/) override {
        const ReviewLayout layout = lay_out();
        if (pointer.kind != Pointer::Kind::moved && pointer.kind != Pointer::Kind::held) {
            scrubbing_ = pointer.kind == Pointer::Kind::pressed && layout.summary &&
                         layout.summary->graph.contains(pointer.at);
        }
        overlays_.pointed = layout.shots ? layout.shots->board.cell_at(pointer.at) : std::nullopt;
        if (cursor_ && scrubbing_ && layout.summary) {
            cursor_->go_near(volley_at(layout.summary->graph, cursor_->review(), pointer.at));
        }
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        if (!cursor_ || !(page().tall || page().low())) {
            draw_title(frame, tr("Game review"));
        }
        if (!cursor_) {
            draw_progress(
                frame,
                Box::around(page().inner().centre(), std::min(page().inner().w, 14.0F), 0.7F),
                tr("Weighing every shot…"), analysis_->done());
            return;
        }
        draw_why(frame, strings(), lay_out().why, *analysis_, players_);
        BoardOverlays overlays = overlays_;
        overlays.water = settings().mark_water;
        ReviewPage{session(), game_, players_, *cursor_}.draw(frame, lay_out(), overlays);
    }

private:
    [[nodiscard]] ReviewLayout lay_out() const {
        return lay_out_review(page(), game_.rules().size, tab_);
    }

    void step(int delta) { cursor_->go_to(cursor_->place() + delta); }

    bool steer(Command command) {
        switch (command) {
            case Command::left:
            case Command::less: step(-1); break;
            case Command::right:
            case Command::more: step(1); break;
            case Command::first: cursor_->go_to(0); break;
            case Command::last: cursor_->go_to(cursor_->count()); break;
            case Command::up:
            case Command::down: cursor_->turn_to(other(cursor_->side())); break;
            default: return false;
        }
        return true;
    }

    void add_board(Controls& all, const BoardLayout& layout) {
        const Side owner = other(cursor_->side());
        view_ = {review::game_before(game_, cursor_->volley()).seen_by(cursor_->side()),
                 overlays_.ships ? fleet_of(owner) : std::nullopt};
        Control board = board_control("board", players_.name(strings(), owner), session(), layout,
                                      view_, overlays_.pointed);
        board.obey = [this](Command command, Effects&) { return steer(command); };
        board.cells.value().point = [this](Cell cell) { overlays_.pointed = cell; };
        if (const review::GradedShot* const graded = cursor_->shot()) {
            auto& describe = board.cells.value().describe;
            describe = [this, graded, contents = describe](Cell cell) {
                const bool open = view_.answers.unmarked().contains(cell);
                return contents(cell) + (open ? ", " + percent(graded->heat[cell]) : "");
            };
        }
        all.push_back(std::move(board));
    }

    void add_sides(Controls& all, const ReviewLayout& layout) {
        const ReviewPage words{session(), game_, players_, *cursor_};
        for (const Side side : kBothSides) {
            all.push_back({.id = side == Side::home ? "home" : "away",
                           .box = layout.sides[side],
                           .kind = Control::Kind::option,
                           .tip = page().tall ? "" : tr("Shots: best, good, inaccurate, blunders"),
                           .name = words.side_in_words(side),
                           .selected = side == cursor_->side(),
                           .press = [this, side](Effects&) { cursor_->turn_to(side); }});
        }
    }

    void add_overlays(Controls& all, const ReviewLayout::Shots& layout) {
        all.push_back({.id = "figures",
                       .box = layout.figures,
                       .label = "%",
                       .tip = tr("The chance in every cell"),
                       .name = tr("The chance in every cell"),
                       .selected = overlays_.figures,
                       .shortcut = Command::figures,
                       .press = [this](Effects&) { overlays_.figures = !overlays_.figures; }});
        all.push_back({.id = "ships",
                       .box = layout.ships,
                       .icon = "icon-eye",
                       .tip = tr("Where the ships were"),
                       .selected = overlays_.ships,
                       .enabled = fleet_of(other(cursor_->side())).has_value(),
                       .shortcut = Command::ships,
                       .press = [this](Effects&) { overlays_.ships = !overlays_.ships; }});
    }

    void add_stepper(Controls& all, const Box& row) {
        const int place = cursor_->place();
        const auto last = static_cast<float>(std::max(1, cursor_->count() - 1));
        all.push_back({.id = "previous",
                       .box = row.left_part(1.4F * row.h),
                       .icon = "icon-left",
                       .name = tr("Previous shot"),
                       .enabled = place > 0,
                       .press = [this](Effects&) { step(-1); }});
        all.push_back(
            {.id = "shot",
             .box = row.inset(1.4F * row.h + 0.2F, 0),
             .kind = Control::Kind::slider,
             .name = tr("Shots"),
             .value = tr("{} of {}", std::min(place + 1, cursor_->count()), cursor_->count()),
             .share = static_cast<float>(place) / last,
             .enabled = cursor_->count() > 1,
             .step = [this](int delta) { step(delta); },
             .slide =
                 [this, last](float share) {
                     cursor_->go_to(static_cast<int>(std::lround(share * last)));
                 }});
        all.push_back({.id = "next",
                       .box = row.right_part(1.4F * row.h),
                       .icon = "icon-right",
                       .name = tr("Next shot"),
                       .enabled = place + 1 < cursor_->count(),
                       .press = [this](Effects&) { step(1); }});
    }

    void add_costliest(Controls& all, const Box& first) {
        const ReviewPage words{session(), game_, players_, *cursor_};
        const review::Review& review = cursor_->review();
        int rank = 0;
        for (const std::size_t index : review.summaries[cursor_->side()].costliest) {
            const int place = review.shots[index].number - 1;
            all.push_back(
                {.id = fmt::format("costliest {}", rank + 1),
                 .box = first.row(rank),
                 .kind = Control::Kind::option,
                 .name = tr("Shot {}", place + 1),
                 .value = words.mistake_in_words(review.shots[index]),
                 .selected = place == cursor_->place(),
                 .shortcut = static_cast<Command>(static_cast<int>(Command::first_choice) + rank),
                 .press = [this, place](Effects&) {
                     cursor_->go_to(place);
                     tab_ = ReviewTab::shots;
                 }});
            ++rank;
        }
    }

    Control retry_button(const Box& box) {
        return {
            .id = "retry",
            .box = box,
            .label = tr("Try again from here"),
            .icon = "icon-undo",
            .enabled = (players_.level(Side::away) ? players_.people_here() > 0
                                                   : players_.local(Side::away)) &&
                       fleet_of(Side::home) && fleet_of(Side::away),
            .press = [this](Effects& effects) {
                effects.report(game::Scenario::practice(
                    review::game_before(game_, cursor_->volley()), analysis_->record().engines));
            }};
    }

    Control placement_button(const Box& box) {
        const Side shown = cursor_->side();
        const Side owner = players_.is_you(other(shown)) ? other(shown) : shown;
        return {.id = "placement",
                .box = box,
                .label = players_.is_you(owner)
                             ? tr("Judge my placement")
                             : tr("Placement: {}", players_.name(strings(), owner)),
                .icon = "icon-magnifier",
                .enabled = fleet_of(owner).has_value(),
                .press = [this, owner](Effects& effects) {
                    const game::Contender& hunter = game_.secret_setup().sides[other(owner)];
                    effects.report(JudgeFleet{
                        game_.rules(), fleet_of(owner).value(),
                        hunter.is<ai::Computer>() ? hunter.computer().memory : ai::Memory{}});
                }};
    }

    [[nodiscard]] std::optional<Fleet> fleet_of(Side owner) const {
        return game_.view()[owner].fleet;
    }

    std::shared_ptr<Analysis> analysis_;
    game::Game game_;
    Participants players_;
    std::optional<ReviewCursor> cursor_;
    BoardOverlays overlays_;
    ReviewTab tab_ = ReviewTab::shots;
    game::BoardView view_{Observation{game_.rules()}};
    /// The left button went down on the graph, and is still held.
    bool scrubbing_ = false;
};

}  // namespace

ScenePtr review_scene(Session& session, std::shared_ptr<Analysis> analysis) {
    return std::make_unique<ReviewScene>(session, std::move(analysis));
}

}  // namespace seabattle::ui
