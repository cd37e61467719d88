#include "ui/battle/game_over_scene.hpp"

#include <memory>
#include <utility>

#include "ui/battle/table_drawing.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/flow.hpp"

namespace seabattle::ui {

void show_game_over(Session& session, const play::Game& game, Effects& effects) {
    const bool lost = Cast{game}.is_you(other(game.winner().value()));
    effects.play(lost ? Sound::defeat : Sound::victory);
    effects.go(std::make_unique<GameOverScene>(session, game));
}

GameOverScene::GameOverScene(Session& session, play::Game game)
    : Scene(session), game_(std::move(game)), cast_(game_), winner_(game_.winner().value()) {}

Controls GameOverScene::controls() {
    const Box column = kLogPanel.inset(0.5F, 0);
    return {
        {.id = "again",
         .box = column.top_part(1.6F),
         .kind = Control::Kind::primary,
         .label = tr("Play again"),
         .press = [this](Effects& effects) { play_again(session(), game_, effects); }},
        {.id = "menu",
         .box = {23, 0.5F, 4.2F, 1.2F},
         .label = tr("Menu"),
         .icon = "icon-door",
         .shortcut = Key::escape,
         .press = [this](Effects& effects) { effects.go(main_menu(session())); }},
    };
}

std::string GameOverScene::verdict() const {
    if (cast_.is_you(winner_)) {
        return tr("Victory!");
    }
    if (cast_.is_you(other(winner_)) && game_.log().resigned) {
        return tr("You resigned");
    }
    return tr("{} wins", cast_.name(strings(), winner_));
}

void GameOverScene::draw(Frame& frame, Seconds /*ahead*/) const {
    const bool lost = cast_.is_you(other(winner_));
    const Box title = kHeadline.inset(2.2F, 0);
    frame.add(
        Sprite{"highlight", title.inset(0, 0.15F), lost ? Colour::wash : Colour::marker, 0.8F});
    frame.add(Text{
        verdict(), title, {Face::script, 1.5F}, Align::centre, lost ? Colour::red : Colour::ink});
    frame.add(Sprite{lost ? "defeat" : "victory", {title.x - 2.7F, 0.1F, 2.6F, 1.95F}});

    const BySide<BoardLayout> boards = facing_boards(game_.rules().size);
    const play::View view = game_.view();
    for (const Side owner : kBothSides) {
        draw_grid(frame, boards[owner], Coordinates{session(), game_.rules().size});
        draw_board(frame, boards[owner], view[owner], {.mark_water = settings().mark_water});
        draw_fleet_summary(frame, strings(), cast_, owner, view[owner]);
        draw_score(frame, strings(), cast_, owner, game_.seen_by(owner));
    }
}

}  // namespace seabattle::ui
