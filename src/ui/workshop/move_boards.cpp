#include "ui/workshop/move_boards.hpp"

#include <algorithm>

#include "ui/board/board_control.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/board/board_node.hpp"
#include "ui/board/heat_map.hpp"
#include "ui/board/strike_drawing.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {
namespace {

void draw_as_text(Frame& frame, const BoardLayout& layout, const game::BoardView& view) {
    const Observation& seen = view.answers;
    const CellSet decks = view.fleet ? view.fleet->cells() : seen.hits();
    const CellSet mines = view.fleet ? view.fleet->mines() : seen.mines();
    draw_land(frame, layout, seen.rules().land);
    for (const Cell cell : view.fleet ? seen.rules().sea() : seen.hits() | seen.misses()) {
        const char* const water = mines.contains(cell) ? "!" : "~";
        const Colour unhit = decks.contains(cell) ? Colour::ink : Colour::pencil;
        frame.add(Text{decks.contains(cell) ? "*" : water,
                       layout.box(cell),
                       {Face::print, 0.8F * layout.square},
                       Align::centre,
                       seen.hits().contains(cell) ? Colour::red : unhit,
                       false});
    }
}

void draw_offer(Frame& frame, const BoardLayout& layout, const ai::Workings& workings) {
    if (workings.chances.empty()) {
        for (const Cell cell : workings.offered) {
            frame.add(Fill{layout.box(cell).inset(0.03F), Colour::marker,
                           frame.paper.palette.dark ? 1 : 0.6F});
        }
        return;
    }
    review::HeatMap heat{};
    auto chance = workings.chances.begin();
    for (const Cell cell : workings.offered) {
        heat[cell] = *chance++;
    }
    draw_heat_map(frame, layout, heat, CellSet::whole(layout.size) - workings.offered);
    // In smaller squares the figures would run together.
    if (layout.square >= (frame.page.tall ? 0.72F : 0.6F) && !frame.page.low()) {
        draw_heat_figures(frame, layout, heat, workings.offered);
    }
}

void draw_call(Frame& frame, const BoardLayout& layout, const Observation& seen,
               const Volley& volley) {
    if (volley.strike) {
        draw_pattern(frame, layout, seen, *volley.strike, Colour::red);
        return;
    }
    for (const Cell cell : volley.cells()) {
        frame.add(Sprite{"ring", layout.box(cell).scaled(1.35F), Colour::red});
    }
}

lay::Node one_board(const Ambient& ambient, const MoveBoards& boards, bool with_fleet) {
    const Strings& strings = ambient.strings();
    const game::BoardView& view = with_fleet ? boards.move.board : boards.known;
    const std::string name = with_fleet ? strings.tr("Where the ships are")
                                        : strings.tr("What {} knows", boards.shooter);
    const bool offers = boards.open && !with_fleet && boards.move.volley.answers_given() > 0;
    Control control =
        board_control(with_fleet ? "true-board" : "known-board", name, ambient, view, std::nullopt);
    BoardCells& cells = control.cells.value();
    cells.describe = [contents = cells.describe,
                      workings = offers ? boards.move.decision.workings : ai::Workings{},
                      word = strings.tr("on offer")](Cell cell) {
        if (!workings.offered.contains(cell)) {
            return contents(cell);
        }
        const auto place = std::ranges::distance(workings.offered.begin(),
                                                 std::ranges::find(workings.offered, cell));
        return contents(cell) + ", " + word +
               (workings.chances.empty()
                    ? ""
                    : ", " + percent(workings.chances.at(static_cast<std::size_t>(place))));
    };
    const auto contents = [boards, &view, offers](Frame& frame, const BoardLayout& layout) {
        if (offers) {
            draw_offer(frame, layout, boards.move.decision.workings);
        }
        boards.as_text ? draw_as_text(frame, layout, view)
                       : draw_board(frame, layout, view,
                                    {.mark_water = boards.move.level != ai::Level::parrot});
        if (boards.open) {
            draw_call(frame, layout, view.answers, boards.move.volley);
        }
    };
    return lay::column(
               {lay::text(name, ambient.page.tall ? kBody : kSubheading, Align::centre).tight(),
                board_node(ambient, {.size = view.answers.rules().size,
                                     .control = std::move(control),
                                     .labelled = !ambient.page.tall || !with_fleet,
                                     .contents = contents})})
        .gap(0.1F)
        .centred()
        .share(ambient.page.tall && !with_fleet ? kShareOfKnownBoard : 1);
}

}  // namespace

lay::Node move_boards(const Ambient& ambient, const MoveBoards& boards) {
    return lay::row({one_board(ambient, boards, false), one_board(ambient, boards, true)})
        .gap(0.5F)
        .grow();
}

}  // namespace seabattle::ui
