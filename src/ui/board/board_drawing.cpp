#include "ui/board/board_drawing.hpp"
#include "ui/board/bent_hull.hpp"
#include "ui/board/land.hpp"
#include "ui/board/strike_drawing.hpp"

#include <algorithm>

namespace seabattle::ui {
namespace {

/// One of three takes of a mark, so that neighbours differ as hand-drawn ones do.
std::string take_of(std::string_view mark, Cell cell) {
    return fmt::format("{}-{}", mark, (cell.col + 2 * cell.row + cell.col * cell.row / 3) % 3);
}

std::vector<Ship> wrecks_in(const game::BoardView& view) {
    if (!view.fleet) {
        return view.answers.wrecks();
    }
    std::vector<Ship> wrecks = view.fleet->ships();
    std::erase_if(wrecks,
                  [&](const Ship& ship) { return !view.answers.hits().includes(ship.cells()); });
    return wrecks;
}

std::string_view stem_of(const Answer& answer) {
    switch (answer.outcome) {
        case Outcome::miss: return "miss";
        case Outcome::nearby: return "near";
        case Outcome::mine: return "blown";
        case Outcome::hit:
        case Outcome::sunk: break;
    }
    return "hit";
}

/// Straight pieces that cover the cells once, the longest first.
std::vector<Ship> runs_of(CellSet cells) {
    std::vector<Ship> runs;
    for (int decks = cells.size(); decks > 0; --decks) {
        for_each_ship_within(CellSet{cells}, Length{decks}, Hull::straight, [&](const Ship& run) {
            if (cells.includes(run.cells())) {
                runs.push_back(run);
                cells -= run.cells();
            }
        });
    }
    return runs;
}

void draw_wreck(Frame& frame, const BoardLayout& layout, const Ship& wreck, float drawn) {
    const std::vector<Ship> runs = runs_of(wreck.cells());
    for (const Ship& run : runs) {
        frame.add(Fill{layout.box(run), Colour::red, 0.13F});
    }
    draw_ship(frame, layout, wreck, Colour::pencil, 0.7F);
    for (const Ship& run : runs) {
        frame.add(Sprite{.name = fmt::format("scribble-{}", run.length().decks()),
                         .box = layout.box(run),
                         .colour = Colour::red,
                         .upright = run.heading() == Heading::down,
                         .drawn = drawn});
    }
}

/// The ships afloat, and the mines that have not gone off.
void draw_unharmed(Frame& frame, const BoardLayout& layout, const Fleet& fleet,
                   const Observation& seen) {
    for (const Cell mine : fleet.mines() - seen.mines()) {
        draw_mine(frame, layout, mine);
    }
    for (const Ship& ship : fleet.ships()) {
        if (!seen.hits().includes(ship.cells())) {
            draw_ship(frame, layout, ship);
        }
    }
}

void draw_border(Frame& frame, const BoardLayout& layout) {
    frame.outline(layout.bounds(), Colour::ink, 0.075F);
}

void draw_mark(Frame& frame, const BoardLayout& layout, const Shot& shot, float drawn,
               bool explained) {
    const Box box = layout.box(shot.cell);
    const std::string name = take_of(stem_of(shot.answer), shot.cell);
    if (!shot.answer.struck()) {
        const bool faded = explained && shot.answer.outcome == Outcome::nearby;
        frame.add(Sprite{.name = name, .box = box, .opacity = faded ? 0.5F : 1, .drawn = drawn});
        return;
    }
    frame.add(Fill{box, Colour::red, 0.14F});
    frame.add(Sprite{.name = name, .box = box, .colour = Colour::red, .drawn = drawn});
    if (shot.answer.length) {
        // The cells of this wreck are not known, only that this shot sank so many decks.
        const Box badge =
            Box::around({box.right() - 0.22F * box.w, box.bottom() - 0.24F * box.h}, 0.44F, 0.52F);
        frame.add(Fill{badge, Colour::red});
        frame.add(Text{std::to_string(shot.answer.length->decks()),
                       badge.inset(-0.1F),
                       {Face::print, frame.page.tall ? 0.5F : 0.46F},
                       Align::centre,
                       Colour::paper});
    }
}

}  // namespace

void draw_squares(Frame& frame, const BoardLayout& layout) {
    constexpr float kLine = 0.036F;
    const Box board = layout.bounds();
    frame.add(Fill{board, Colour::card});
    for (int col = 1; col < layout.size.width; ++col) {
        frame.add(Fill{{layout.box(Cell{col, 0}).x - kLine / 2, board.y, kLine, board.h},
                       Colour::squares});
    }
    for (int row = 1; row < layout.size.height; ++row) {
        frame.add(Fill{{board.x, layout.box(Cell{0, row}).y - kLine / 2, board.w, kLine},
                       Colour::squares});
    }
    draw_border(frame, layout);
}

void draw_grid(Frame& frame, const BoardLayout& layout, const Coordinates& coordinates,
               std::optional<Cell> pointed) {
    const Lettering lettering{Face::print,
                              std::clamp(0.7F * layout.square, frame.page.tall ? 0.5F : 0, 0.62F)};
    const auto label = [&](std::string text, const Box& box, bool lit) {
        frame.add(Text{std::move(text), box, lettering, Align::centre,
                       lit ? Colour::red : Colour::ink, false});
    };
    layout.rule(frame.paper);
    draw_squares(frame, layout);
    for (int col = 0; col < layout.size.width; ++col) {
        const Box cell = layout.box(Cell{col, 0});
        label(coordinates.column(col), {cell.x, cell.y - 0.9F, cell.w, 0.85F},
              pointed && pointed->col == col);
    }
    for (int row = 0; row < layout.size.height; ++row) {
        const Box cell = layout.box(Cell{0, row});
        label(std::to_string(row + 1), {cell.x - 1, cell.y, 0.95F, cell.h},
              pointed && pointed->row == row);
    }
}

Sprite ship_sprite(Length length, Heading heading, const Box& box, Colour colour) {
    return {.name = fmt::format("ship-{}", length.decks()),
            .box = box,
            .colour = colour,
            .upright = heading == Heading::down};
}

void draw_ship(Frame& frame, const BoardLayout& layout, const Ship& ship, Colour colour,
               float opacity) {
    std::vector<Sprite> pieces =
        ship.is_bent() ? bent_hull(frame.page, layout, ship)
                       : std::vector{ship_sprite(ship.length(), ship.heading(), layout.box(ship))};
    for (Sprite& piece : pieces) {
        piece.colour = colour;
        piece.opacity = opacity;
        frame.add(std::move(piece));
    }
}

void draw_land(Frame& frame, const BoardLayout& layout, const CellSet& land) {
    for (Sprite& sprite : land_sprites(frame.page, layout, land)) {
        frame.add(std::move(sprite));
    }
    if (!land.empty()) {
        // A coast at the edge has covered half of it.
        draw_border(frame, layout);
    }
}

void draw_mine(Frame& frame, const BoardLayout& layout, Cell cell, Colour colour, float opacity) {
    frame.add(Sprite{"mine", layout.box(cell), colour, opacity});
}

std::string mark_of(const Answer& answer) {
    return take_of(stem_of(answer), {});
}

void draw_board(Frame& frame, const BoardLayout& layout, const game::BoardView& view,
                const BoardStyle& style) {
    const std::vector<Shot>& shots = view.answers.shots();
    draw_land(frame, layout, view.answers.rules().land);
    if (view.fleet) {
        draw_unharmed(frame, layout, *view.fleet, view.answers);
    }
    CellSet wrecked;
    for (const Ship& wreck : wrecks_in(view)) {
        draw_wreck(frame, layout, wreck,
                   wreck.covers(shots.back().cell) ? style.last_shot_drawn : 1);
        wrecked |= wreck.cells();
    }
    if (style.mark_water) {
        // It is proven free of decks, and may yet hold a mine.
        const CellSet mines = view.fleet ? view.fleet->mines() : CellSet{};
        for (const Cell cell : view.answers.proven_water() - mines) {
            frame.add(Sprite{"water", layout.box(cell), Colour::pencil});
        }
    }
    for (const Cell cell : view.answers.named()) {
        if (!view.fleet) {
            frame.add(Fill{layout.box(cell).inset(0.09F * layout.square), Colour::wash});
        }
        frame.add(Sprite{"named", layout.box(cell), Colour::red});
    }
    // A `near` beside a wreck tells nothing more, and would crowd out those that do.
    const CellSet explained = style.mark_water ? wrecked.with_neighbours() : CellSet{};
    const bool hears = view.answers.rules().miss == Miss::nearby;
    for (const Shot& shot : shots) {
        if (hears && shot.by_weapon && shot.answer.outcome == Outcome::miss) {
            // A miss's own mark would say that no deck is near, which a weapon cannot tell.
            frame.add(Sprite{"water", layout.box(shot.cell), Colour::ink});
        } else if (!wrecked.contains(shot.cell)) {
            draw_mark(frame, layout, shot, &shot == &shots.back() ? style.last_shot_drawn : 1,
                      explained.contains(shot.cell));
        }
    }
    draw_echoes(frame, layout, view.answers);
}

}  // namespace seabattle::ui
