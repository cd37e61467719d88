#include "ui/review/review_page.hpp"

#include <algorithm>
#include <cmath>

#include "ui/board/board_drawing.hpp"
#include "ui/board/heat_map.hpp"
#include "ui/review/review_layout.hpp"
#include "ui/review/win_graph.hpp"
#include "ui/review/wording.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {
namespace {

Colour grade_colour(review::Grade grade) {
    switch (grade) {
        case review::Grade::best: return Colour::green;
        case review::Grade::good: return Colour::ink;
        case review::Grade::inaccurate: return Colour::amber;
        case review::Grade::ungraded: return Colour::pencil;
        case review::Grade::blunder: break;
    }
    return Colour::red;
}

/// A star, a tick, a question mark or a barred circle: the shape alone tells the grade.
void draw_grade(Frame& frame, const Box& box, review::Grade grade) {
    const Colour colour = grade_colour(grade);
    switch (grade) {
        case review::Grade::best: frame.add(Sprite{"star", box, colour}); break;
        case review::Grade::good: frame.add(Sprite{"tick", box, colour}); break;
        case review::Grade::inaccurate:
            frame.add(
                Text{"?!", box.scaled(1.8F), {Face::script, 1.05F * box.h}, Align::centre, colour});
            break;
        case review::Grade::blunder: frame.add(Sprite{"forbidden", box, colour}); break;
        case review::Grade::ungraded: break;
    }
}

/// The shots of the volley that `graded` belongs to.
std::span<const Shot> volley_of(const play::Game& game, const review::GradedShot& graded) {
    return game.log().volleys.at(graded.volley).shots;
}

/// What the shooter knew when aiming.
Observation seen_before(const play::Game& game, const review::GradedShot& graded) {
    const std::span<const Shot> volley = volley_of(game, graded);
    const auto earlier_in_volley = std::ranges::find(volley, graded.shot) - volley.begin();
    return game.seen_by(graded.shooter)
        .after(static_cast<std::size_t>(graded.number - 1 - earlier_in_volley));
}

}  // namespace

ReviewPage::ReviewPage(const Session& session, const play::Game& game, const Bookmark& bookmark)
    : strings_(session.strings()),
      game_(game),
      bookmark_(bookmark),
      players_(game),
      coordinates_(session, game.rules().size),
      layout_(BoardLayout::within(kReviewBoard, game.rules().size)) {}

void ReviewPage::draw(Frame& frame, const BoardOverlays& overlays) const {
    for (const Side side : kBothSides) {
        draw_tab(frame, side);
    }
    frame.add(Fill{kReviewNote, Colour::card, 0.9F});
    frame.outline(kReviewNote, Colour::pencil, 0.03F);
    if (const review::GradedShot* const graded = bookmark_.shot()) {
        draw_note(frame, *graded);
        draw_costliest(frame);
    } else {
        frame.add(Text{strings_.tr("The game ended before this side fired a shot."),
                       kReviewNote.inset(0.5F), kLabel, Align::centre});
    }
    draw_chances(frame);
    draw_target(frame, overlays);
}

void ReviewPage::draw_target(Frame& frame, const BoardOverlays& overlays) const {
    const review::GradedShot* const graded = bookmark_.shot();
    const play::BoardView view{
        graded == nullptr ? Observation{game_.rules()} : seen_before(game_, *graded),
        overlays.ships ? game_.view()[other(bookmark_.side())].fleet : std::nullopt};
    const CellSet fired_at = view.answers.hits() | view.answers.misses();
    draw_grid(frame, layout_, coordinates_, overlays.pointed);
    if (graded != nullptr) {
        draw_heat_map(frame, layout_, graded->heat, fired_at);
    }
    draw_board(frame, layout_, view, {.mark_water = overlays.water});
    if (graded == nullptr) {
        return;
    }
    if (overlays.figures) {
        const CellSet ships = view.fleet ? view.fleet->cells() : CellSet{};
        draw_heat_figures(frame, layout_, graded->heat, view.answers.unmarked() - ships);
    }
    draw_volley(frame, *graded);
    frame.add(Text{strings_.tr("Chance of a ship"), kReviewLegend.left_part(5), kSmall, Align::left,
                   Colour::pencil});
    draw_heat_legend(frame, kReviewLegend.right_part(5.8F), graded->heat, fired_at);
    if (overlays.pointed && !fired_at.contains(*overlays.pointed)) {
        draw_heat_tag(frame, layout_, graded->heat, *overlays.pointed);
    }
}

void ReviewPage::draw_volley(Frame& frame, const review::GradedShot& graded) const {
    for (const Shot& shot : volley_of(game_, graded)) {
        if (shot != graded.shot) {
            frame.add(Sprite{"ring", layout_.box(shot.cell), Colour::ink});
        }
    }
    if (const std::optional<Cell> better = graded.judgement.better) {
        frame.add(Fill{layout_.box(*better).scaled(0.55F), Colour::card, 0.7F});
        frame.add(Sprite{"aim", layout_.box(*better).scaled(1.1F), Colour::green});
    }
    const Box square = layout_.box(graded.shot.cell);
    frame.add(Fill{square, Colour::card});
    frame.outline(square, grade_colour(graded.judgement.grade), 0.1F);
    draw_grade(frame, square.scaled(0.8F), graded.judgement.grade);
}

void ReviewPage::draw_tab(Frame& frame, Side side) const {
    const review::Summary& summary = bookmark_.review().summaries[side];
    const Box tab = kReviewTabs[side].inset(0.2F, 0.1F);
    frame.add(Sprite{players_.portrait(side), {tab.x, tab.y, 1.15F, 1.15F}});
    frame.add(Text{players_.name(strings_, side), tab.right_part(tab.w - 1.3F).top_part(1.2F),
                   kSubheading});
    if (!summary.accuracy) {
        return;
    }
    const Box line = tab.top_part(0.75F).moved(0, 1.15F);
    const std::string luck = in_tenths(strings_, summary.luck());
    frame.add(Text{strings_.tr_as("of the choice of cells", "Accuracy"), line});
    frame.add(Text{percent(*summary.accuracy), line, kBody, Align::right});
    frame.add(Text{strings_.tr("Luck"), line.row(1)});
    frame.add(Text{strings_.tr("{}{} hits", luck.starts_with('-') ? "" : "+", luck), line.row(1),
                   kBody, Align::right});
    for (const review::Grade grade : {review::Grade::best, review::Grade::good,
                                      review::Grade::inaccurate, review::Grade::blunder}) {
        const Box count = line.row(2, 0.03F).column(static_cast<int>(grade), 4);
        draw_grade(frame, Box::around(count.left_part(0.55F).centre(), 0.55F, 0.55F), grade);
        frame.add(Text{std::to_string(summary.count(grade)), count.right_part(count.w - 0.6F),
                       kSmall, Align::left, Colour::pencil});
    }
}

void ReviewPage::draw_note(Frame& frame, const review::GradedShot& graded) const {
    const review::Judgement& judgement = graded.judgement;
    const Box note = kReviewNote.inset(0.35F, 0.12F);
    const Box title = note.top_part(1.25F);
    draw_grade(frame, Box::around(title.left_part(0.9F).centre(), 0.9F, 0.9F), judgement.grade);
    frame.add(Text{name_of(strings_, judgement.grade), title.moved(1.15F, 0).left_part(6.4F),
                   kSubheading, Align::left, grade_colour(judgement.grade)});
    frame.add(Text{strings_.tr("Shot {} of {}", graded.number, bookmark_.count()),
                   title.right_part(4), kSmall, Align::right, Colour::pencil});
    frame.add(Text{sentence_of(strings_, coordinates_, judgement.reason),
                   note.top_part(1.6F).moved(0, 1.3F), kBody, Align::top});

    const Answer& answer = graded.shot.answer;
    const std::string outcome = answer.length ? strings_.tr("Sunk") : name_of(strings_, answer);
    const Box facts = note.top_part(0.85F).moved(0, graded.intent ? 3 : 3.6F);
    frame.add(Text{fmt::format("{} ({}) – {}", coordinates_.name(graded.shot.cell),
                               percent(graded.chance()), outcome),
                   facts.left_part(6.3F)});
    if (const std::optional<Cell> better = judgement.better) {
        const Box place = facts.right_part(5.2F);
        frame.add(Sprite{"aim", place.left_part(place.h).inset(0.08F), Colour::green});
        frame.add(Text{strings_.tr("better {} ({})", coordinates_.name(*better),
                                   percent(graded.heat[*better])),
                       place.right_part(place.w - place.h), kBody, Align::left, Colour::green});
    }
    if (const std::optional<ai::Decision>& intent = graded.intent) {
        const Box line = facts.row(1, 0.08F);
        frame.add(Sprite{fmt::format("state-{}", ai::kStateWords.name(intent->state)),
                         line.left_part(line.h).inset(0.05F), Colour::pencil});
        frame.add(Text{fmt::format("{}: {}", name_of(strings_, intent->state),
                                   sentence_of(strings_, coordinates_, *intent)),
                       line.right_part(line.w - 1), kSmall, Align::left, Colour::pencil});
    }
}

void ReviewPage::draw_chances(Frame& frame) const {
    const Box caption = kReviewGraph.top_part(0.9F).moved(0, -0.95F);
    const std::size_t volley = bookmark_.volley();
    std::string figures = percent(chance_before(bookmark_, volley));
    if (bookmark_.shot() != nullptr) {
        figures = strings_.tr("{} before, {} after", figures,
                              percent(chance_before(bookmark_, volley + 1)));
    }
    frame.add(Text{strings_.tr("Chance of winning"), caption.left_part(6)});
    frame.add(
        Text{std::move(figures), caption.right_part(6), kSmall, Align::right, Colour::pencil});
    draw_win_graph(frame, kReviewGraph, bookmark_);
}

void ReviewPage::draw_costliest(Frame& frame) const {
    const review::Review& review = bookmark_.review();
    const std::vector<std::size_t>& costliest = review.summaries[bookmark_.side()].costliest;
    frame.add(Text{strings_.tr("Costliest shots"), kReviewCostliest.row(-1)});
    if (costliest.empty()) {
        frame.add(Text{strings_.tr("None: every shot was among the best."), kReviewCostliest,
                       kSmall, Align::left, Colour::pencil});
    }
    Box row = kReviewCostliest.inset(0.2F, 0);
    for (const std::size_t index : costliest) {
        const review::GradedShot& graded = review.shots[index];
        draw_grade(frame, row.left_part(row.h).inset(0.13F), graded.judgement.grade);
        frame.add(Text{strings_.tr("Shot {}", graded.number), row.left_part(3.2F).moved(1.1F, 0)});
        frame.add(Text{strings_.tr("{} ({}) instead of {} ({})",
                                   coordinates_.name(graded.shot.cell), percent(graded.chance()),
                                   coordinates_.name(graded.judgement.better.value()),
                                   percent(graded.heat[graded.judgement.better.value()])),
                       row.right_part(7.5F), kSmall, Align::right, Colour::pencil});
        row = row.row(1);
    }
}

}  // namespace seabattle::ui
