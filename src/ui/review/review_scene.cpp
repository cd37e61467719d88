#include "ui/review/review_scene.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "os/task.hpp"
#include "ui/board/board_control.hpp"
#include "ui/draw/decor.hpp"
#include "ui/review/progress_bar.hpp"
#include "ui/review/review_layout.hpp"
#include "ui/review/review_page.hpp"
#include "ui/review/win_graph.hpp"
#include "ui/scene/buttons.hpp"

namespace seabattle::ui {
namespace {

class ReviewScene final : public Scene {
public:
    ReviewScene(Session& session, const play::Record& record)
        : Scene(session),
          game_(record.setup, record.log),
          players_(game_),
          engines_(record.engines),
          work_(review::review_game(game_)) {}

    [[nodiscard]] std::string_view name() const override { return "review"; }
    [[nodiscard]] bool moving() const override { return !bookmark_; }

    Controls controls() override {
        Controls all;
        if (bookmark_) {
            add_board(all);
            add_tabs(all);
            add_overlays(all);
            add_stepper(all);
            add_costliest(all);
            add_ways_on(all);
        }
        all.push_back(back_button(session()));
        return all;
    }

    void tick(Effects& /*effects*/) override {
        if (std::optional<review::Review> review = work_.poll()) {
            bookmark_.emplace(std::move(*review),
                              players_.is_you(Side::away) ? Side::away : Side::home);
        }
    }

    void follow(const Pointer& pointer, Effects& /*effects*/) override {
        if (pointer.kind != Pointer::Kind::moved) {
            scrubbing_ =
                pointer.kind == Pointer::Kind::pressed && kReviewGraph.contains(pointer.at);
        }
        if (bookmark_) {
            point_at(pointer.at);
        }
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        draw_title(frame, tr("Game review"));
        if (!bookmark_) {
            draw_progress(frame, {7, 10, 14, 0.7F}, tr("Weighing every shot…"), work_.done());
            return;
        }
        BoardOverlays overlays = overlays_;
        overlays.water = settings().mark_water;
        ReviewPage{session(), game_, *bookmark_}.draw(frame, overlays);
    }

private:
    void step(int delta) { bookmark_->go_to(bookmark_->place() + delta); }

    bool steer(Command command) {
        switch (command) {
            case Command::left:
            case Command::less: step(-1); break;
            case Command::right:
            case Command::more: step(1); break;
            case Command::first: bookmark_->go_to(0); break;
            case Command::last: bookmark_->go_to(bookmark_->count()); break;
            case Command::up:
            case Command::down: bookmark_->turn_to(other(bookmark_->side())); break;
            default: return false;
        }
        return true;
    }

    void add_board(Controls& all) {
        const Side owner = other(bookmark_->side());
        view_ = {review::game_before(game_, bookmark_->volley()).seen_by(bookmark_->side()),
                 overlays_.ships ? fleet_of(owner) : std::nullopt};
        Control board = board_control("board", players_.name(strings(), owner), session(),
                                      BoardLayout::within(kReviewBoard, game_.rules().size), view_,
                                      overlays_.pointed);
        board.obey = [this](Command command, Effects&) { return steer(command); };
        all.push_back(std::move(board));
    }

    void point_at(Point point) {
        overlays_.pointed = BoardLayout::within(kReviewBoard, game_.rules().size).cell_at(point);
        if (scrubbing_) {
            bookmark_->go_near(volley_at(kReviewGraph, bookmark_->review(), point));
        }
    }

    void add_tabs(Controls& all) {
        for (const Side side : kBothSides) {
            all.push_back({.id = side == Side::home ? "home" : "away",
                           .box = kReviewTabs[side],
                           .kind = Control::Kind::option,
                           .tip = tr("Shots: best, good, inaccurate, blunders"),
                           .selected = side == bookmark_->side(),
                           .press = [this, side](Effects&) { bookmark_->turn_to(side); }});
        }
    }

    void add_overlays(Controls& all) {
        all.push_back({.id = "figures",
                       .box = {11.4F, 1.2F, 1.2F, 1.2F},
                       .label = "%",
                       .tip = tr("The chance in every cell"),
                       .selected = overlays_.figures,
                       .shortcut = Command::figures,
                       .press = [this](Effects&) { overlays_.figures = !overlays_.figures; }});
        all.push_back({.id = "ships",
                       .box = {12.8F, 1.2F, 1.2F, 1.2F},
                       .icon = "icon-eye",
                       .tip = tr("Where the ships were"),
                       .selected = overlays_.ships,
                       .enabled = fleet_of(other(bookmark_->side())).has_value(),
                       .shortcut = Command::ships,
                       .press = [this](Effects&) { overlays_.ships = !overlays_.ships; }});
    }

    void add_stepper(Controls& all) {
        const int place = bookmark_->place();
        const auto last = static_cast<float>(std::max(1, bookmark_->count() - 1));
        all.push_back({.id = "previous",
                       .box = kReviewStepper.left_part(1.6F),
                       .icon = "icon-left",
                       .enabled = place > 0,
                       .press = [this](Effects&) { step(-1); }});
        all.push_back({.id = "shot",
                       .box = kReviewStepper.inset(1.8F, 0),
                       .kind = Control::Kind::slider,
                       .share = static_cast<float>(place) / last,
                       .enabled = bookmark_->count() > 1,
                       .step = [this](int delta) { step(delta); },
                       .slide =
                           [this, last](float share) {
                               bookmark_->go_to(static_cast<int>(std::lround(share * last)));
                           }});
        all.push_back({.id = "next",
                       .box = kReviewStepper.right_part(1.6F),
                       .icon = "icon-right",
                       .enabled = place + 1 < bookmark_->count(),
                       .press = [this](Effects&) { step(1); }});
    }

    void add_costliest(Controls& all) {
        const review::Review& review = bookmark_->review();
        int rank = 0;
        for (const std::size_t index : review.summaries[bookmark_->side()].costliest) {
            const int place = review.shots[index].number - 1;
            all.push_back(
                {.id = fmt::format("costliest {}", rank + 1),
                 .box = kReviewCostliest.row(rank),
                 .kind = Control::Kind::option,
                 .selected = place == bookmark_->place(),
                 .shortcut = static_cast<Command>(static_cast<int>(Command::first_choice) + rank),
                 .press = [this, place](Effects&) { bookmark_->go_to(place); }});
            ++rank;
        }
    }

    void add_ways_on(Controls& all) {
        all.push_back(
            {.id = "retry",
             .box = {6.8F, 18, 9.6F, 1.3F},
             .label = tr("Try again from here"),
             .icon = "icon-undo",
             .enabled = players_.people_here() > 0 && fleet_of(Side::home) && fleet_of(Side::away),
             .press = [this](Effects& effects) {
                 effects.report(play::Scenario::practice(
                     review::game_before(game_, bookmark_->volley()), engines_));
             }});
        const Side shown = bookmark_->side();
        const Side owner = players_.is_you(other(shown)) ? other(shown) : shown;
        all.push_back({.id = "placement",
                       .box = {16.8F, 18, 10.4F, 1.3F},
                       .label = players_.is_you(owner)
                                    ? tr("Judge my placement")
                                    : tr("Placement: {}", players_.name(strings(), owner)),
                       .icon = "icon-magnifier",
                       .enabled = fleet_of(owner).has_value(),
                       .press = [this, owner](Effects& effects) {
                           effects.report(JudgeFleet{game_.rules(), fleet_of(owner).value()});
                       }});
    }

    [[nodiscard]] std::optional<Fleet> fleet_of(Side owner) const {
        return game_.view()[owner].fleet;
    }

    play::Game game_;
    Participants players_;
    std::vector<play::EngineTerm> engines_;
    std::optional<Bookmark> bookmark_;
    BoardOverlays overlays_;
    play::BoardView view_{Observation{game_.rules()}};
    /// The left button went down on the graph, and is still held.
    bool scrubbing_ = false;
    os::Task<review::Review> work_;
};

}  // namespace

ScenePtr review_scene(Session& session, const play::Record& record) {
    return std::make_unique<ReviewScene>(session, record);
}

}  // namespace seabattle::ui
