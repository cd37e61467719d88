#include "ui/review/review_page.hpp"

#include <algorithm>
#include <cmath>

#include "ui/analysis/wording.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/board/heat_map.hpp"
#include "ui/kit/layout/icon.hpp"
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

lay::Node grade_mark(review::Grade grade, float side) {
    return lay::canvas([grade](Frame& frame, const Box& box) { draw_grade(frame, box, grade); })
        .size(side, side);
}

lay::Node in_pencil(std::string words, Align align = Align::left) {
    return lay::text(std::move(words), kSmall, align, Colour::pencil);
}

/// Or else side by side, where three rows for a finger would leave no room for the graph.
bool mistakes_in_list(const Page& page) {
    return !page.crowded();
}

std::string accuracy_of(const review::Shooting& summary) {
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

ReviewPage::ReviewPage(const Ambient& ambient, const game::Game& game, const Participants& players,
                       const ReviewCursor& cursor)
    : strings_(ambient.strings()),
      game_(game),
      cursor_(cursor),
      players_(players),
      coordinates_(ambient, game.rules_at(other(cursor.side())).size) {}

std::string ReviewPage::luck_of(const review::Shooting& summary) const {
    const std::string luck = in_tenths(strings_, summary.luck());
    return luck.starts_with('-') ? luck : '+' + luck;
}

std::string ReviewPage::side_in_words(Side side) const {
    const review::Shooting& summary = cursor_.review().summaries[side];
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

void ReviewPage::draw_target(Frame& frame, const BoardLayout& board,
                             const BoardOverlays& overlays) const {
    const review::GradedShot* const graded = cursor_.shot();
    const game::BoardView view{
        graded == nullptr ? Observation{game_.rules_at(other(cursor_.side()))}
                          : seen_before(game_, *graded),
        overlays.ships ? game_.view()[other(cursor_.side())].fleet : std::nullopt};
    const CellSet fired_at = view.answers.rules().board() - view.answers.unshot();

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

lay::Node ReviewPage::legend() const {
    const review::GradedShot* const graded = cursor_.shot();
    const lay::Node scale = lay::canvas([&game = game_, graded](Frame& frame, const Box& box) {
        const Observation seen = seen_before(game, *graded);
        draw_heat_legend(frame, box, graded->heat, seen.rules().board() - seen.unshot());
    });
    return lay::row(
               {in_pencil(strings_.tr("Chance of a ship")).unbroken().widen(), scale.width(5.8F)})
        .height(0.8F)
        .hidden(graded == nullptr);
}

lay::Node ReviewPage::side_card(Side side, bool figures) const {
    const review::Shooting& summary = cursor_.review().summaries[side];
    const lay::Node head = lay::row({lay::icon(players_.portrait(side), 1.15F),
                                     lay::text(players_.name(strings_, side), kSubheading).widen()})
                               .gap(0.15F);
    const auto figure = [](std::string name, std::string value) {
        return lay::row({lay::text(std::move(name)).widen(),
                         lay::text(std::move(value), kBody, Align::right)})
            .gap(0.15F)
            .height(0.75F);
    };
    lay::Nodes counts;
    for (const review::Grade grade : {review::Grade::best, review::Grade::good,
                                      review::Grade::inaccurate, review::Grade::blunder}) {
        counts.push_back(
            lay::row({grade_mark(grade, 0.55F), in_pencil(std::to_string(summary.count(grade)))})
                .gap(0));
    }
    const lay::Node below = lay::column(
        {figure(strings_.tr_as("of the choice of cells", "Accuracy"), accuracy_of(summary)),
         figure(strings_.tr("Lucky hits"), luck_of(summary)),
         lay::even_row(counts).gap(0).height(0.75F)});
    return lay::column(
               {head, lay::when(figures, below.gap(0).unbroken().hidden(summary.shots == 0))})
        .gap(0)
        .pad(0.2F, 0.08F)
        .centred()
        .tight();
}

lay::Node ReviewPage::note() const {
    lay::Nodes lines{lay::text(strings_.tr("The game ended before this side fired a shot."), kLabel,
                               Align::centre)
                         .grow()};
    if (const review::GradedShot* const graded = cursor_.shot()) {
        const review::Judgement& judgement = graded->judgement;
        lines = {lay::row({grade_mark(judgement.grade, 0.9F),
                           lay::text(name_of(strings_, judgement.grade), kSubheading, Align::left,
                                     grade_colour(judgement.grade))
                               .widen(),
                           in_pencil(strings_.tr("Shot {} of {}", graded->number, cursor_.count()),
                                     Align::right)})
                     .gap(0.25F)
                     .unbroken(),
                 lay::text(sentence_of(strings_, coordinates_, message_of(judgement.reason)), kBody,
                           Align::top),
                 lay::space().grow(), facts(*graded)};
    }
    // Its height is fixed, so that nothing moves from one shot to the next.
    return lay::column(lines)
        .gap(0)
        .pad(0.35F, 0.1F)
        .height(4.9F)
        .grow(0)
        .over([](Frame& frame, const Box& box) {
            frame.add(Fill{box, Colour::card, 0.9F});
            frame.outline(box, Colour::pencil, 0.03F);
        });
}

lay::Node ReviewPage::facts(const review::GradedShot& graded) const {
    const Answer& answer = graded.shot.answer;
    const std::string outcome =
        answer.length ? strings_.tr("Sunk") : name_of(strings_, answer, game_.rules().miss);
    lay::Nodes result{lay::text(fmt::format("{} ({}) – {}", coordinates_.name(graded.shot.cell),
                                            percent(graded.chance()), outcome))
                          .widen()};
    if (const std::optional<Cell> better = graded.judgement.better) {
        result.push_back(lay::icon("aim", 0.7F, Colour::green));
        result.push_back(lay::text(strings_.tr("better {} ({})", coordinates_.name(*better),
                                               percent(graded.heat[*better])),
                                   kBody, Align::left, Colour::green)
                             .widen(0.1F));
    }
    lay::Node plan;
    if (const std::optional<ai::Decision>& intent = graded.intent) {
        plan = lay::row({lay::icon(fmt::format("state-{}", ai::kStateWords.name(intent->state)),
                                   0.7F, Colour::pencil),
                         in_pencil(fmt::format("{}: {}", name_of(strings_, intent->state),
                                               sentence_of(strings_, coordinates_,
                                                           review::message_of(*intent))))
                             .widen()});
    }
    return lay::column({lay::row(result).gap(0.1F).unbroken(), plan.gap(0.2F).tight()}).gap(0);
}

lay::Node ReviewPage::chances() const {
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
    return lay::row(
               {lay::text(std::move(title), kBody, Align::left, turning ? Colour::red : Colour::ink)
                    .widen(),
                in_pencil(std::move(figures), Align::right).widen(0.1F)})
        .unbroken()
        .height(0.9F);
}

lay::Node ReviewPage::mistake(const Page& page, const review::GradedShot& graded) const {
    const bool one_line = mistakes_in_list(page);
    const auto times = std::ranges::count_if(
        cursor_.review().shots,
        [&](const review::GradedShot& each) { return same_mistake(graded, each); });
    const std::string number =
        strings_.tr("Shot {}", graded.number) + (times > 1 ? fmt::format(" ×{}", times) : "");
    const lay::Node head =
        lay::row({grade_mark(graded.judgement.grade, 0.62F), lay::text(number, kSmall).unbroken()})
            .gap(one_line ? 0.3F : 0.05F);
    const lay::Node whole =
        one_line ? lay::row({head, in_pencil(mistake_in_words(graded), Align::right).share()})
                 : lay::column({head.centred(), in_pencil(mistake_in_words(graded), Align::centre)})
                       .gap(0)
                       .centred();
    return whole.pad(one_line ? 0.2F : 0.12F, 0).tight();
}

lay::Node ReviewPage::costliest(const Page& page, lay::Nodes mistakes) const {
    const review::Shooting& summary = cursor_.review().summaries[cursor_.side()];
    const int ungraded = summary.count(review::Grade::ungraded);
    const lay::Node heading =
        lay::row({lay::text(strings_.tr("Costliest shots")).widen(),
                  lay::when(ungraded > 0,
                            in_pencil(strings_.tr("Not graded: {}", ungraded), Align::right))});
    const lay::Node none =
        lay::when(mistakes.empty(),
                  in_pencil(ungraded > 0 ? strings_.tr("None among the shots that were graded.")
                                         : strings_.tr("None: every shot was among the best.")));
    // Either side's list has the same room.
    mistakes.resize(review::Shooting::kCostliest, lay::space());
    for (lay::Node& each : mistakes) {
        each = each.height(std::max(page.target(), mistakes_in_list(page) ? 0 : 2.2F)).share();
    }
    const lay::Node list = mistakes_in_list(page) ? lay::column(mistakes) : lay::row(mistakes);
    return lay::column({heading.unbroken().height(0.9F), lay::stack({none, list.gap(0)})})
        .gap(0)
        .hidden(summary.shots == 0);
}

}  // namespace seabattle::ui
