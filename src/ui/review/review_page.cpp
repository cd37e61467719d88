#include "ui/review/review_page.hpp"

#include <algorithm>

#include "ui/analysis/shot_drawing.hpp"
#include "ui/analysis/why_panel.hpp"
#include "ui/analysis/wording.hpp"
#include "ui/arms/weapon_words.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/board/heat_map.hpp"
#include "ui/kit/layout/icon.hpp"
#include "ui/review/win_graph.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {
namespace {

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

/// The shots of the volley that `graded` belongs to.
std::span<const Shot> volley_of(const game::Game& game, const review::GradedShot& graded) {
    return game.log().volleys().at(graded.volley).shots;
}

}  // namespace

ReviewPage::ReviewPage(const Ambient& ambient, const game::Game& game, const Participants& players,
                       const ReviewCursor& cursor)
    : strings_(ambient.strings()),
      game_(game),
      cursor_(cursor),
      players_(players),
      coordinates_(ambient, game.rules_at(other(cursor.side())).size) {}

std::string ReviewPage::waste_of(Side side) const {
    if (game_.secret_setup().sides[side].plays_from_memory()) {
        return strings_.tr("Played from memory");
    }
    return waste_line(strings_, cursor_.review().summaries[side]);
}

std::string ReviewPage::side_in_words(Side side) const {
    return players_.name(strings_, side) + ". " + waste_of(side);
}

std::string ReviewPage::mistake_in_words(const review::GradedShot& graded) const {
    return strings_.tr("{} instead of {}", name_of(strings_, coordinates_, graded),
                       better_than(strings_, coordinates_, graded));
}

void ReviewPage::draw_target(Frame& frame, const BoardLayout& board,
                             const BoardOverlays& overlays) const {
    const review::GradedShot* const graded = cursor_.shot();
    const game::BoardView view{
        graded == nullptr ? Observation{game_.rules_at(other(cursor_.side()))}
                          : review::seen_before(game_, *graded),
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
    draw_volley(frame, board, view.answers, *graded);
    if (overlays.pointed && !fired_at.contains(*overlays.pointed)) {
        draw_heat_tag(frame, board, graded->heat, *overlays.pointed);
    }
}

void ReviewPage::draw_volley(Frame& frame, const BoardLayout& board, const Observation& seen,
                             const review::GradedShot& graded) const {
    for (const Shot& shot : volley_of(game_, graded)) {
        if (shot != graded.shot && !graded.findings) {
            frame.add(Sprite{"ring", board.box(shot.cell), Colour::ink});
        }
    }
    draw_graded(frame, board, seen, graded);
}

lay::Node ReviewPage::legend() const {
    const review::GradedShot* const graded = cursor_.shot();
    const lay::Node scale = lay::canvas([&game = game_, graded](Frame& frame, const Box& box) {
        const Observation seen = review::seen_before(game, *graded);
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
    lay::Nodes counts;
    for (const review::Grade grade : {review::Grade::best, review::Grade::good,
                                      review::Grade::inaccurate, review::Grade::blunder}) {
        counts.push_back(
            lay::row({grade_mark(grade, 0.55F), in_pencil(std::to_string(summary.count(grade)))})
                .gap(0));
    }
    const lay::Node below = lay::column({lay::text(waste_of(side), kSmall).height(0.75F),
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
                 lay::text(sentence_of(strings_, coordinates_, message_of(judgement.reason)),
                           judgement.reason.at_edge ? kSmall : kBody, Align::top),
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
    const std::string name = name_of(strings_, coordinates_, graded);
    lay::Nodes result{
        lay::text(graded.findings
                      ? name + " – " + outcome_of(strings_, *graded.findings)
                      : fmt::format("{} ({}) – {}", name, percent(graded.chance()), outcome))
            .widen()};
    // A better strike is on the board, and has no one chance.
    if (const std::optional<Cell> better = graded.judgement.better;
        better && !graded.findings && !graded.judgement.reason.strike) {
        result.push_back(lay::icon("aim", 0.7F, Colour::green));
        result.push_back(lay::text(strings_.tr("better {} ({})", coordinates_.name(*better),
                                               percent(graded.heat[*better])),
                                   kBody, Align::left, Colour::green)
                             .widen(0.1F));
    }
    lay::Node plan =
        lay::when(graded.judgement.is_mistake(), in_pencil(cost_of(strings_, graded.judgement)));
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
    const std::optional<std::size_t> turn = cursor_.review().turning_point();
    const bool turning = turn && cursor_.shot() != nullptr && volley == cursor_.volley_up_to(*turn);
    std::string title = strings_.tr("Odds with sound play");
    if (turning) {
        title = volley == turn ? strings_.tr("The turning point")
                               : strings_.tr("Before the turning point");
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
        times > 1 ? strings_.tr("Shot {}, and {} similar", graded.number, times - 1)
                  : strings_.tr("Shot {}", graded.number);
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
                                         : strings_.tr("No mistakes.")));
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
