#include "ui/review/verdict_card.hpp"

#include <algorithm>
#include <memory>
#include <optional>

#include "os/task.hpp"
#include "ui/analysis/wording.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/kit/draw/decor.hpp"
#include "ui/review/progress_bar.hpp"

namespace seabattle::ui {
namespace {

struct VerdictLayout {
    Box card;
    Box board;
    Box words;
    Box done;
};

VerdictLayout lay_out_verdict(const Page& page) {
    const Box card = page.card(23, page.tall ? 26.5F : 13.5F + page.button());
    Box rest = card.inset(page.tall ? 0.5F : 0.8F, 0.6F);
    rest.cut_top(page.tall ? 1.7F : 2.1F);
    const Box done = Box::around(rest.cut_bottom(page.button(), 0.2F).centre(), 6, page.button());
    const Box words = page.tall ? rest.cut_bottom(8.2F, 0.2F) : rest.cut_right(11.2F, 0.9F);
    // The coordinates are above the board and at its left.
    rest.cut_top(0.9F);
    rest.cut_left(0.9F);
    return {card, rest, words, done};
}

class VerdictCard final : public Scene {
public:
    VerdictCard(Session& session, const Rules& rules, const Fleet& fleet, const ai::Memory& memory)
        : Scene(session),
          size_(rules.size),
          fleet_(fleet),
          trials_(review::judge_placement(rules, fleet, review::trial_games(rules), memory)) {}

    [[nodiscard]] std::string_view name() const override { return "verdict"; }
    [[nodiscard]] bool is_card() const override { return true; }
    [[nodiscard]] bool moving() const override { return !verdict_; }

    Controls controls() override {
        return {{.id = "done",
                 .box = lay_out_verdict(page()).done,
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
        const VerdictLayout layout = lay_out_verdict(page());
        draw_card(frame, layout.card, tr("Admiral’s verdict"));
        draw_fleet(frame, BoardLayout::within(layout.board, size_));
        if (verdict_) {
            draw_verdict(frame, layout.words, *verdict_);
        } else {
            draw_progress(frame, Box::around(layout.words.centre(), layout.words.w, 0.6F),
                          tr("Admiral is trying this fleet…"), trials_.done());
        }
    }

private:
    void draw_fleet(Frame& frame, const BoardLayout& layout) const {
        // The page below must keep its own ruling.
        const Paper paper = frame.paper;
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
        Box words = line.inset(0.25F, 0);
        const Box figure = words.cut_right(4.6F, 0.35F);
        frame.add(Text{std::move(label), words, kLabel});
        frame.add(Text{fmt::format("{} ± {}", in_tenths(strings(), estimate.mean()),
                                   in_tenths(strings(), estimate.error())),
                       figure, kLabel});
    }

    void draw_verdict(Frame& frame, Box area, const review::Verdict& verdict) const {
        const float gap = page().tall ? 0.05F : 0.3F;
        frame.add(Text{sentence_of(strings(), verdict.cover),
                       area.cut_top(1.4F, gap),
                       {Face::script, 0.95F},
                       Align::left,
                       verdict.cover == review::Cover::worse ? Colour::red : Colour::ink});
        frame.add(Text{tr("Shots that Admiral needs on average"), area.cut_top(1)});
        draw_estimate(frame, area.cut_top(1, 0.1F), tr("This fleet"), verdict.this_fleet,
                      Colour::marker);
        draw_estimate(frame, area.cut_top(1), tr("A random fleet"), verdict.random_fleet,
                      Colour::wash);
        frame.add(Text{strings().tr_n("{} trial game each; ± is the likely error",
                                      "{} trial games each; ± is the likely error", verdict.games),
                       area.cut_top(1, 2 * gap), kSmall, Align::left, Colour::pencil});
        frame.add(Sprite{"icon-bulb", area.cut_left(1.1F, 0.3F).top_part(1.1F)});
        frame.add(
            Text{sentence_of(strings(), Coordinates{session(), size_}, message_of(verdict.advice)),
                 area, kBody, Align::top});
    }

    BoardSize size_;
    Fleet fleet_;
    std::optional<review::Verdict> verdict_;
    os::Task<review::Verdict> trials_;
};

}  // namespace

ScenePtr verdict_card(Session& session, const Rules& rules, const Fleet& fleet,
                      const ai::Memory& memory) {
    return std::make_unique<VerdictCard>(session, rules, fleet, memory);
}

}  // namespace seabattle::ui
