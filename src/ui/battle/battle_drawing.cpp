#include "ui/arms/weapon_words.hpp"
#include "ui/battle/battle_scene.hpp"
#include "ui/battle/side_panels.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/board/board_node.hpp"
#include "ui/board/impact.hpp"
#include "ui/board/strike_drawing.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {

bool BattleScene::aimed_at(Side owner) const {
    const Side shooter = other(owner);
    return players_.local(shooter) && shown_turn() == shooter && !shown_to(shooter).all_sunk() &&
           !std::holds_alternative<Naming>(mode_);
}

lay::Node BattleScene::grid(Side owner, bool labelled) {
    std::optional<Cell> pointed = aimed_at(owner) ? aims_[other(owner)].sight() : std::nullopt;
    if (const auto* const answering = std::get_if<Answering>(&mode_);
        answering != nullptr && owner == table_->answerer()) {
        pointed = answering->call().asked();
    }
    const auto frame_it = [this, owner](Frame& frame, const BoardLayout& layout) {
        if (aimed_at(owner) && players_.people_here() == 2) {
            // Both boards look alike, so the one to fire at is framed.
            frame.add(Fill{layout.bounds().inset(-0.22F), Colour::marker, 0.9F});
        }
        if (down_to_last_ship(shown_to(other(owner)))) {
            frame.add(Fill{layout.bounds().inset(-0.14F), Colour::red, 0.45F});
        }
    };
    return board_node(ambient(), {.size = size_of(owner),
                                  .control = board(owner),
                                  .pointed = pointed,
                                  .labelled = labelled,
                                  .behind = frame_it});
}

void BattleScene::draw(Frame& frame, Seconds ahead) const {
    Scene::draw(frame, ahead);
    const BySide<BoardLayout> boards{squares(Side::home), squares(Side::away)};
    const Seconds shown_ahead = ahead * speed();
    for (const Side owner : kBothSides) {
        draw_side(frame, owner, shown_ahead);
    }
    // Against nobody, the whole game is one turn.
    const std::span<const FiredShot> landed = playback_.landed();
    draw_last_shots(
        frame, boards,
        table_->record().against<game::Nobody>() && !landed.empty() ? landed.last(1) : landed);
    if (const auto* const answering = std::get_if<Answering>(&mode_)) {
        answering->draw(frame, boards[table_->answerer().value()]);
    }
    if (const auto* const naming = std::get_if<Naming>(&mode_)) {
        naming->draw(frame, boards[naming->side()], playback_.view()[naming->side()]);
    }
    if (settings().less_motion) {
        playback_.draw_still(frame, boards);
    } else {
        playback_.draw(frame, boards, shown_ahead);
    }
    if (const std::optional<FiredShot> fired = playback_.landing();
        fired && (fired->is_radar() || fired->shot.answer.length ||
                  fired->shot.answer.outcome == Outcome::mine)) {
        draw_shout(frame,
                   fired->is_radar() ? outcome_of(strings(), findings_in({&*fired, 1}))
                                     : name_of(strings(), fired->shot.answer),
                   boards[other(fired->shooter)].box(fired->shot.cell));
    }
}

void BattleScene::draw_side(Frame& frame, Side owner, Seconds ahead) const {
    const Side shooter = other(owner);
    const BoardLayout layout = squares(owner);
    const game::BoardView& shown = playback_.view()[owner];
    const Aiming& aim = aims_[shooter];
    if (shooter == aimer()) {
        aim.draw_under(frame, layout, shown.answers, aimed_at(owner));
    }
    draw_board(
        frame, layout, shown,
        {.mark_water = settings().mark_water,
         .last_shot_drawn = settings().less_motion ? 1 : playback_.mark_drawn(owner, ahead)});
    draw_smoke(frame, layout, shown.answers);
    for (const Cell cell : table_->notes(shooter) & blank_cells(shooter)) {
        frame.add(Sprite{"note-water", layout.box(cell), Colour::pencil});
    }
    // A friend's answer may take a while.
    if (const Due due = game().due(); friend_ && caught_up() && due.is(Due::Kind::answer, owner)) {
        if (due.strike) {
            draw_pattern(frame, layout, shown.answers, *due.strike, Colour::pencil);
        }
        for (const Cell cell : due.cells) {
            frame.add(Sprite{"aim", layout.box(cell), Colour::pencil});
        }
    }
    if (aimed_at(owner)) {
        aim.draw_over(frame, layout, shown.answers, blank_cells(shooter));
    }
}

}  // namespace seabattle::ui
