#include "ui/review/verdict_card.hpp"

#include <algorithm>
#include <memory>
#include <optional>

#include "os/task.hpp"
#include "ui/analysis/wording.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/board/board_node.hpp"
#include "ui/kit/layout/icon.hpp"
#include "ui/review/progress_bar.hpp"
#include "ui/scene/buttons.hpp"

namespace seabattle::ui {
namespace {

class VerdictCard final : public Scene {
public:
    VerdictCard(Ambient& ambient, const Rules& rules, const Fleet& fleet, const ai::Memory& memory)
        : Scene(ambient),
          size_(rules.size),
          land_(rules.land),
          fleet_(fleet),
          trials_(review::judge_placement(rules, fleet, review::trial_games(rules), memory)) {}

    [[nodiscard]] std::string_view name() const override { return "verdict"; }
    [[nodiscard]] bool is_card() const override { return true; }
    [[nodiscard]] bool moving() const override { return !verdict_; }

    lay::Node view() override {
        const lay::Node board = board_node(
            ambient(), {.size = size_, .contents = [this](Frame& frame, const BoardLayout& layout) {
                            draw_fleet(frame, layout);
                        }});
        const lay::Node words =
            verdict_ ? findings(*verdict_)
                     : progress_bar(tr("Admiral is trying this fleet…"), trials_.done());
        // The heights are fixed, so that the button stays where it is when the verdict comes.
        return lay::card(page(), tr("Admiral’s verdict"),
                         page().tall
                             ? lay::column({board, words.height(7.7F)}).gap(0.2F)
                             : lay::row({board.share(4), words.share(5)}).gap(0.6F).height(10.4F),
                         {main_back_button(strings())}, 23);
    }

    void tick(Effects& /*effects*/) override {
        if (!verdict_) {
            verdict_ = trials_.poll();
        }
    }

    void draw(Frame& frame, Seconds ahead) const override {
        // The page below must keep its own ruling.
        const Paper paper = frame.paper;
        Scene::draw(frame, ahead);
        frame.paper = paper;
    }

private:
    void draw_fleet(Frame& frame, const BoardLayout& layout) const {
        draw_land(frame, layout, land_);
        for (const Cell mine : fleet_.mines()) {
            draw_mine(frame, layout, mine);
        }
        for (const Ship& ship : fleet_.ships()) {
            if (verdict_ && verdict_->advice.ship == ship) {
                frame.add(Fill{layout.box(ship), Colour::marker});
                frame.outline(layout.box(ship), Colour::red);
            }
            draw_ship(frame, layout, ship);
        }
        if (const std::optional<Ship> place = verdict_ ? verdict_->advice.place : std::nullopt) {
            draw_ship(frame, layout, *place, Colour::green, 0.7F);
            frame.outline(layout.box(*place), Colour::green);
            frame.add(Stroke{layout.box(verdict_.value().advice.ship.value()).centre(),
                             layout.box(*place).centre(), Colour::green, 0.08F});
        }
    }

    [[nodiscard]] lay::Node findings(const review::Verdict& verdict) const {
        const double longest = std::max(verdict.this_fleet.mean(), verdict.random_fleet.mean());
        const auto bar = [&](std::string label, const Estimate& estimate, Colour colour) {
            const auto share = static_cast<float>(estimate.mean() / longest);
            return lay::row({lay::text(std::move(label), kLabel).share(3),
                             lay::text(fmt::format("{} ± {}", in_tenths(strings(), estimate.mean()),
                                                   in_tenths(strings(), estimate.error())),
                                       kLabel)
                                 .share(2)})
                .pad(0.25F, 0)
                .unbroken()
                .over([share, colour](Frame& frame, const Box& box) {
                    frame.add(Fill{box.left_part(box.w * share), colour, 0.8F});
                });
        };
        const std::string advice =
            sentence_of(strings(), Coordinates{ambient(), size_}, message_of(verdict.advice));
        return lay::column(
                   {lay::text(sentence_of(strings(), verdict), {Face::script, 0.88F}, Align::left,
                              verdict.cover == review::Cover::worse ? Colour::red : Colour::ink)
                        .tight(),
                    lay::text(tr("Shots that Admiral needs on average")).tight(),
                    bar(tr("This fleet"), verdict.this_fleet, Colour::marker),
                    bar(tr("A random fleet"), verdict.random_fleet, Colour::wash),
                    lay::text(
                        strings().tr_n("{} trial game each; ± is the likely error",
                                       "{} trial games each; ± is the likely error", verdict.games),
                        kSmall, Align::left, Colour::pencil)
                        .tight(),
                    lay::row({lay::icon("icon-bulb", 1.1F), lay::text(advice).share()})})
            .gap(page().tall ? 0.1F : 0.3F)
            .centred();
    }

    BoardSize size_;
    CellSet land_;
    Fleet fleet_;
    std::optional<review::Verdict> verdict_;
    os::Task<review::Verdict> trials_;
};

}  // namespace

ScenePtr verdict_card(Ambient& ambient, const Rules& rules, const Fleet& fleet,
                      const ai::Memory& memory) {
    return std::make_unique<VerdictCard>(ambient, rules, fleet, memory);
}

}  // namespace seabattle::ui
