#include "ui/review/verdict_card.hpp"

#include <algorithm>
#include <memory>
#include <optional>

#include "os/task.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/draw/decor.hpp"
#include "ui/review/progress_bar.hpp"
#include "ui/review/wording.hpp"

namespace seabattle::ui {
namespace {

constexpr Box kVerdictCard{2.5F, 2.6F, 23, 14.8F};
constexpr Box kVerdictBoard{4.2F, 6.4F, 8.4F, 8.4F};
/// The first line of the column beside the board.
constexpr Box kVerdictLine{13.5F, 5.3F, 11.2F, 1};

class VerdictCard final : public Scene {
public:
    VerdictCard(Session& session, const Rules& rules, const Fleet& fleet)
        : Scene(session),
          size_(rules.size),
          fleet_(fleet),
          trials_(review::judge_placement(rules, fleet, review::trial_games(rules))) {}

    [[nodiscard]] std::string_view name() const override { return "verdict"; }
    [[nodiscard]] bool is_card() const override { return true; }
    [[nodiscard]] bool moving() const override { return !verdict_; }

    Controls controls() override {
        return {{.id = "done",
                 .box = {11, 15.4F, 6, 1.4F},
                 .kind = Control::Kind::primary,
                 .label = verdict_ ? tr("Done") : tr("Cancel"),
                 .shortcut = Command::back,
                 .press = &Effects::close}};
    }

    void tick(Effects& /*effects*/) override {
        if (!verdict_) {
            verdict_ = trials_.poll();
        }
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        draw_card(frame, kVerdictCard, tr("Admiral’s verdict"));
        draw_fleet(frame);
        if (verdict_) {
            draw_verdict(frame, *verdict_);
        } else {
            draw_progress(frame, {kVerdictLine.x, 10.4F, kVerdictLine.w, 0.6F},
                          tr("Admiral is trying this fleet…"), trials_.done());
        }
    }

private:
    void draw_fleet(Frame& frame) const {
        const BoardLayout layout = BoardLayout::within(kVerdictBoard, size_);
        // The card hides the paper's squares, and the page below must keep its own ruling.
        const Paper paper = frame.paper;
        for (const Cell cell : CellSet::whole(size_)) {
            frame.add(Fill{layout.box(cell).inset(0.03F), Colour::grid, 0.3F});
        }
        draw_grid(frame, layout, Coordinates{session(), size_});
        frame.paper = paper;
        for (const Ship& ship : fleet_.ships()) {
            if (verdict_ && verdict_->advice.ship == ship) {
                frame.add(Fill{layout.box(ship), Colour::marker});
                frame.outline(layout.box(ship), Colour::red);
            }
            draw_ship(frame, layout, ship);
        }
    }

    void draw_estimate(Frame& frame, const Box& line, std::string label, const Estimate& estimate,
                       Colour colour) const {
        const double longest = std::max(verdict_->this_fleet.mean(), verdict_->random_fleet.mean());
        const Box bar = line.inset(0, 0.08F);
        frame.add(Fill{bar.left_part(bar.w * static_cast<float>(estimate.mean() / longest)), colour,
                       0.8F});
        frame.add(Text{std::move(label), line.inset(0.25F, 0), kLabel});
        frame.add(Text{fmt::format("{} ± {}", in_tenths(strings(), estimate.mean()),
                                   in_tenths(strings(), estimate.error())),
                       line.right_part(5.2F), kLabel});
    }

    void draw_verdict(Frame& frame, const review::Verdict& verdict) const {
        const Box& line = kVerdictLine;
        frame.add(Text{sentence_of(strings(), verdict.cover),
                       line.top_part(1.4F),
                       {Face::script, 0.95F},
                       Align::left,
                       verdict.cover == review::Cover::worse ? Colour::red : Colour::ink});
        frame.add(Text{tr("Shots that Admiral needs on average"), line.moved(0, 1.6F)});
        draw_estimate(frame, line.moved(0, 2.7F), tr("This fleet"), verdict.this_fleet,
                      Colour::marker);
        draw_estimate(frame, line.moved(0, 3.8F), tr("A random fleet"), verdict.random_fleet,
                      Colour::wash);
        frame.add(Text{strings().tr_n("{} trial game each, ± standard error",
                                      "{} trial games each, ± standard error", verdict.games),
                       line.moved(0, 4.8F), kSmall, Align::left, Colour::pencil});
        const Box advice = line.moved(0, 6.5F).top_part(3.2F);
        frame.add(Sprite{"icon-bulb", {advice.x, advice.y, 1.1F, 1.1F}});
        frame.add(Text{sentence_of(strings(), Coordinates{session(), size_}, verdict.advice),
                       advice.right_part(advice.w - 1.4F), kBody, Align::top});
    }

    BoardSize size_;
    Fleet fleet_;
    std::optional<review::Verdict> verdict_;
    os::Task<review::Verdict> trials_;
};

}  // namespace

ScenePtr verdict_card(Session& session, const Rules& rules, const Fleet& fleet) {
    return std::make_unique<VerdictCard>(session, rules, fleet);
}

}  // namespace seabattle::ui
