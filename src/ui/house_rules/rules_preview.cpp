#include "ui/house_rules/rules_preview.hpp"

#include <utility>

#include "base/utf8.hpp"
#include "ui/board/board_drawing.hpp"

namespace seabattle::ui {
namespace {

/// A few of each kind of miss, from all over the board.
Observation some_misses(const Rules& rules, const Fleet& fleet, Random& random) {
    constexpr int kOfEach = 3;
    const CellSet shore = fleet.cells().with_neighbours();
    const CellSet water = rules.sea() - fleet.cells() - fleet.mines();
    Observation seen{rules};
    for (CellSet cells : {water & shore, water - shore}) {
        for (int shots = 0; shots < kOfEach && !cells.empty(); ++shots) {
            const Cell cell = random.pick(cells);
            seen.record({cell, answer_shot(rules, fleet, {}, cell)});
            cells -= CellSet{cell}.with_neighbours();
        }
    }
    return seen;
}

}  // namespace

RulesPreview::Trial RulesPreview::trial_of(const Rules& rules) {
    const Fit fit = fit_of(rules);
    if (fit == Fit::fits) {
        Random random{Seed{}};
        const Fleet fleet = random_fleet(rules, random);
        return {.view = {rules.miss == Miss::nearby ? some_misses(rules, fleet, random)
                                                    : Observation{rules},
                         fleet}};
    }
    Trial refusal{fit, Cause::mines, {Observation{rules}}};
    Rules simpler = rules;
    simpler.mines = 0;
    if (rules.mines > 0 && fit_of(simpler) == Fit::fits) {
        return refusal;
    }
    simpler.land = {};
    refusal.cause =
        !rules.land.empty() && fit_of(simpler) == Fit::fits ? Cause::land : Cause::fleet;
    return refusal;
}

void RulesPreview::update(const Rules& rules) {
    if (std::optional<Trial> trial = task_ ? task_->poll() : std::nullopt) {
        latest_ = std::move(trial);
        task_.reset();
    }
    if (!task_ && !fit(rules)) {
        task_.emplace(os::one_step([rules] { return trial_of(rules); }));
    }
}

std::optional<Fit> RulesPreview::fit(const Rules& rules) const {
    return latest_ && latest_->view.answers.rules() == rules ? std::optional{latest_->fit}
                                                             : std::nullopt;
}

lay::Node RulesPreview::node(const Ambient& ambient, const Words& words) const {
    const Page& page = ambient.page;
    const lay::Node board =
        lay::canvas([this, &ambient](Frame& frame, const Box& box) { draw(frame, ambient, box); });
    // Long words are set small, and on a short page they take the board's place too.
    const std::size_t letters = characters(words.details).size();
    const Lettering lettering = letters > 200 || (page.tall && page.box.h < 29) ? kSmall : kBody;
    const lay::Node details =
        lay::text(words.details, words.lead.empty() ? lettering : kSmall, Align::top, words.colour)
            .tight();
    const lay::Node text =
        words.lead.empty()
            ? details
            : lay::column({lay::text(words.lead, kBody, Align::top).tight(), details.spare()})
                  .gap(0.2F);
    if (page.tall) {
        const bool room = letters <= (page.box.h < 29 ? 220U : 320U) || !words.lead.empty();
        return lay::row(
                   {lay::when(room,
                              board.size(5.8F, 5.8F).at(lay::Anchor::start, lay::Anchor::start)),
                    text.widen()})
            .gap(0.5F)
            .grow();
    }
    // The words keep room for most, so that the board keeps its size as they change.
    return lay::column({lay::stack({board}).pad(0.9F, 1, 0, 0).height(6, 10).grow(10),
                        text.height(6.5F, lay::kAny).grow(0.1F)})
        .gap(0.3F);
}

void RulesPreview::draw(Frame& frame, const Ambient& ambient, const Box& slot) const {
    if (!latest_) {
        return;
    }
    const game::BoardView& view = latest_->view;
    const BoardLayout layout = BoardLayout::within(slot, view.answers.rules().size);

    if (frame.page.tall || layout.square < 0.5F) {
        draw_squares(frame, layout);
    } else {
        // The page keeps its own ruling, so that it does not jump with every change of size.
        const Paper paper = frame.paper;
        draw_grid(frame, layout, Coordinates{ambient, layout.size});
        frame.paper = paper;
    }
    draw_board(frame, layout, view, {});
    if (!view.fleet) {
        frame.add(Sprite{"forbidden", Box::around(slot.centre(), 2.5F, 2.5F), Colour::red});
    }
}

}  // namespace seabattle::ui
