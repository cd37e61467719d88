#include "ui/review/review_page.hpp"

#include <algorithm>
#include <cmath>

#include "ui/analysis/wording.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/board/heat_map.hpp"
#include "ui/review/win_graph.hpp"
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

/// A star, a tick, a question mark, a barred circle or a dash: the shape alone tells the grade.
void draw_grade(Frame& frame, const Box& box, review::Grade grade) {
    const Colour colour = grade_colour(grade);
    switch (grade) {
        case review::Grade::best: frame.add(Sprite{"star", box, colour}); break;
        case review::Grade::good: frame.add(Sprite{"tick", box, colour}); break;
        case review::Grade::inaccurate:
            frame.add(Text{"?!",
                           box.scaled(1.8F),
                           {Face::script, 1.05F * box.h},
                           Align::centre,
                           colour,
                           false});
            break;
        case review::Grade::blunder: frame.add(Sprite{"forbidden", box, colour}); break;
        case review::Grade::ungraded:
            frame.add(Fill{Box::around(box.centre(), 0.7F * box.w, 0.12F * box.h), colour});
            break;
    }
}

std::string accuracy_of(const review::Summary& summary) {
    return summary.accuracy ? percent(*summary.accuracy) : "–";
}

/// The shots of the volley that `graded` belongs to.
std::span<const Shot> volley_of(const game::Game& game, const review::GradedShot& graded) {
    return game.log().volleys().at(graded.volley).shots;
}

/// What the shooter knew when aiming.
Observation seen_before(const game::Game& game, const review::GradedShot& graded) {
    const std::span<const Shot> volley = volley_of(game, graded);
    const auto earlier_in_volley = std::ranges::find(volley, graded.shot) - volley.begin();
    return game.seen_by(graded.shooter)
        .after(static_cast<std::size_t>(graded.number - 1 - earlier_in_volley));
}

}  // namespace

ReviewPage::ReviewPage(const Session& session, const game::Game& game, const Participants& players,
                       const ReviewCursor& cursor)
    : strings_(session.strings()),
      game_(game),
      cursor_(cursor),
      players_(players),
      coordinates_(session, game.rules().size) {}

void ReviewPage::draw(Frame& frame, const ReviewLayout& layout,
                      const BoardOverlays& overlays) const {
    for (const Side side : kBothSides) {
        draw_side(frame, layout.sides[side], side, layout.summary.has_value());
    }
    if (layout.summary) {
        draw_chances(frame, *layout.summary);
        draw_costliest(frame, *layout.summary);
        if (const std::optional<Box>& key = layout.summary->key) {
            frame.add(Text{strings_.tr("Shots: best, good, inaccurate, blunders"), *key, kSmall,
                           Align::centre, Colour::pencil});
        }
    }
    if (layout.shots) {
        draw_note(frame, layout.shots->note);
        draw_target(frame, *layout.shots, overlays);
    }
}

std::string ReviewPage::luck_of(const review::Summary& summary) const {
    const std::string luck = in_tenths(strings_, summary.luck());
    return luck.starts_with('-') ? luck : '+' + luck;
}

std::string ReviewPage::side_in_words(Side side) const {
    const review::Summary& summary = cursor_.review().summaries[side];
    return fmt::format("{}, {} {}, {} {}", players_.name(strings_, side),
                       strings_.tr_as("of the choice of cells", "Accuracy"), accuracy_of(summary),
                       strings_.tr("Lucky hits"), luck_of(summary));
}

std::string ReviewPage::mistake_in_words(const review::GradedShot& graded) const {
    const Cell better = graded.judgement.better.value();
    return strings_.tr("{} ({}) instead of {} ({})", coordinates_.name(graded.shot.cell),
                       percent(graded.chance()), coordinates_.name(better),
                       percent(graded.heat[better]));
}

void ReviewPage::draw_target(Frame& frame, const ReviewLayout::Shots& layout,
                             const BoardOverlays& overlays) const {
    const BoardLayout& board = layout.board;
    const review::GradedShot* const graded = cursor_.shot();
    const game::BoardView view{
        graded == nullptr ? Observation{game_.rules()} : seen_before(game_, *graded),
        overlays.ships ? game_.view()[other(cursor_.side())].fleet : std::nullopt};
    const CellSet fired_at = view.answers.hits() | view.answers.misses();
    draw_grid(frame, board, coordinates_, overlays.pointed);
    if (graded != nullptr) {
        draw_heat_map(frame, board, graded->heat, fired_at);
    }
    draw_board(frame, board, view, {.mark_water = overlays.water});
    if (graded == nullptr) {
        return;
    }
    if (overlays.figures) {
        const CellSet ships = view.fleet ? view.fleet->cells() : CellSet{};
        draw_heat_figures(frame, board, graded->heat, view.answers.unmarked() - ships);
    }
    draw_volley(frame, board, *graded);
    frame.add(Text{strings_.tr("Chance of a ship"), layout.legend.left_part(5), kSmall, Align::left,
                   Colour::pencil});
    draw_heat_legend(frame, layout.legend.right_part(5.8F), graded->heat, fired_at);
    if (overlays.pointed && !fired_at.contains(*overlays.pointed)) {
        draw_heat_tag(frame, board, graded->heat, *overlays.pointed);
    }
}

void ReviewPage::draw_volley(Frame& frame, const BoardLayout& board,
                             const review::GradedShot& graded) const {
    for (const Shot& shot : volley_of(game_, graded)) {
        if (shot != graded.shot) {
            frame.add(Sprite{"ring", board.box(shot.cell), Colour::ink});
        }
    }
    if (const std::optional<Cell> better = graded.judgement.better) {
        frame.add(Fill{board.box(*better).scaled(0.55F), Colour::card, 0.7F});
        frame.add(Sprite{"aim", board.box(*better).scaled(1.1F), Colour::green});
    }
    const Box square = board.box(graded.shot.cell);
    frame.add(Fill{square, Colour::card});
    frame.outline(square, grade_colour(graded.judgement.grade), 0.1F);
    draw_grade(frame, square.scaled(0.8F), graded.judgement.grade);
}

void ReviewPage::draw_side(Frame& frame, Box box, Side side, bool figures) const {
    const review::Summary& summary = cursor_.review().summaries[side];
    box = box.inset(0.2F, figures ? 0.1F : 0.25F);
    Box head = box.cut_top(1.15F);
    frame.add(Sprite{players_.portrait(side), head.cut_left(head.h, 0.15F)});
    frame.add(Text{players_.name(strings_, side), head, kSubheading});
    if (!figures || summary.shots == 0) {
        return;
    }
    const Box line = box.top_part(0.75F);
    const auto figure = [&](Box row, std::string name, std::string value) {
        frame.add(Text{std::move(value), row.cut_right(1.5F), kBody, Align::right});
        frame.add(Text{std::move(name), row});
    };
    figure(line, strings_.tr_as("of the choice of cells", "Accuracy"), accuracy_of(summary));
    figure(line.row(1), strings_.tr("Lucky hits"), luck_of(summary));
    for (const review::Grade grade : {review::Grade::best, review::Grade::good,
                                      review::Grade::inaccurate, review::Grade::blunder}) {
        const Box count = line.row(2, 0.03F).column(static_cast<int>(grade), 4);
        draw_grade(frame, Box::around(count.left_part(0.55F).centre(), 0.55F, 0.55F), grade);
        frame.add(Text{std::to_string(summary.count(grade)), count.right_part(count.w - 0.6F),
                       kSmall, Align::left, Colour::pencil});
    }
}

void ReviewPage::draw_note(Frame& frame, const Box& box) const {
    frame.add(Fill{box, Colour::card, 0.9F});
    frame.outline(box, Colour::pencil, 0.03F);
    Box note = box.inset(0.35F, 0.12F);
    if (cursor_.shot() == nullptr) {
        frame.add(Text{strings_.tr("The game ended before this side fired a shot."), note, kLabel,
                       Align::centre});
        return;
    }
    const review::GradedShot& graded = *cursor_.shot();
    const review::Judgement& judgement = graded.judgement;
    const Box title = note.cut_top(1.25F);
    draw_grade(frame, Box::around(title.left_part(0.9F).centre(), 0.9F, 0.9F), judgement.grade);
    frame.add(Text{name_of(strings_, judgement.grade), title.moved(1.15F, 0).left_part(6.4F),
                   kSubheading, Align::left, grade_colour(judgement.grade)});
    frame.add(Text{strings_.tr("Shot {} of {}", graded.number, cursor_.count()),
                   title.right_part(4), kSmall, Align::right, Colour::pencil});
    frame.add(Text{sentence_of(strings_, coordinates_, message_of(judgement.reason)),
                   note.top_part(1.6F), kBody, Align::top});

    const Answer& answer = graded.shot.answer;
    const std::string outcome = answer.length ? strings_.tr("Sunk") : name_of(strings_, answer);
    const Box facts = note.bottom_part(graded.intent ? 1.8F : 1.15F).top_part(0.85F);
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
        frame.add(
            Text{fmt::format("{}: {}", name_of(strings_, intent->state),
                             sentence_of(strings_, coordinates_, review::message_of(*intent))),
                 line.right_part(line.w - 1), kSmall, Align::left, Colour::pencil});
    }
}

void ReviewPage::draw_chances(Frame& frame, const ReviewLayout::Summary& layout) const {
    const Box& caption = layout.graph_caption;
    const std::size_t volley = cursor_.volley();
    std::string figures = percent(chance_before(cursor_, volley));
    if (const std::string after =
            cursor_.shot() != nullptr ? percent(chance_before(cursor_, volley + 1)) : figures;
        after != figures) {
        figures = strings_.tr("{} before, {} after", figures, after);
    }
    constexpr double kLeastTurn = 0.05;
    const std::size_t turn = cursor_.review().turning_point();
    const bool turning =
        cursor_.shot() != nullptr && volley == cursor_.volley_near(turn) &&
        std::abs(chance_before(cursor_, turn + 1) - chance_before(cursor_, turn)) >= kLeastTurn;
    std::string title = strings_.tr("Chance of winning");
    if (turning) {
        title = volley == turn ? strings_.tr("The turning point")
                               : strings_.tr("Near the turning point");
    }
    frame.add(Text{std::move(title), caption.left_part(6.6F), kBody, Align::left,
                   turning ? Colour::red : Colour::ink});
    frame.add(Text{std::move(figures), caption.right_part(caption.w - 6.6F), kSmall, Align::right,
                   Colour::pencil});
    draw_win_graph(frame, layout.graph, cursor_);
}

void ReviewPage::draw_costliest(Frame& frame, const ReviewLayout::Summary& layout) const {
    const review::Review& review = cursor_.review();
    const review::Summary& summary = review.summaries[cursor_.side()];
    if (summary.shots == 0) {
        return;
    }
    frame.add(Text{strings_.tr("Costliest shots"), layout.costliest_caption});
    const int ungraded = summary.count(review::Grade::ungraded);
    if (ungraded > 0) {
        frame.add(Text{strings_.tr("Not graded: {}", ungraded), layout.costliest_caption, kSmall,
                       Align::right, Colour::pencil});
    }
    if (summary.costliest.empty()) {
        frame.add(Text{ungraded > 0 ? strings_.tr("None among the shots that were graded.")
                                    : strings_.tr("None: every shot was among the best."),
                       layout.first_costliest, kSmall, Align::left, Colour::pencil});
    }
    int rank = 0;
    for (const std::size_t index : summary.costliest) {
        const review::GradedShot& graded = review.shots[index];
        Box row = layout.first_costliest.row(rank++).inset(0.2F, 0);
        draw_grade(frame, Box::around(row.cut_left(0.9F, 0.2F).centre(), 0.62F, 0.62F),
                   graded.judgement.grade);
        const auto times = std::ranges::count_if(review.shots, [&](const review::GradedShot& each) {
            return same_mistake(graded, each);
        });
        frame.add(Text{
            strings_.tr("Shot {}", graded.number) + (times > 1 ? fmt::format(" ×{}", times) : ""),
            row.cut_left(4.3F), kSmall});
        frame.add(Text{mistake_in_words(graded), row, kSmall, Align::right, Colour::pencil});
    }
}

}  // namespace seabattle::ui
