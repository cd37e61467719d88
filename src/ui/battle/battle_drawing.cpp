#include "ui/battle/battle_scene.hpp"
#include "ui/battle/paper_desk.hpp"
#include "ui/battle/table_drawing.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/records/record_words.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {

std::string BattleScene::headline() const {
    const Side side = shown_turn();
    const std::string who = cast_.name(strings(), side);
    if (game().winner() && !playback_.shooter()) {
        return tr("The last ship is sunk!");
    }
    if (call_) {
        return tr("{} calls {}", who,
                  Coordinates{session(), game().rules().size}.name(call_->asked()));
    }
    if (cast_.level(side)) {
        return tr("{} is firing", who);
    }
    return cast_.is_you(side) ? tr("Your turn") : tr("{}, your turn", who);
}

std::string BattleScene::remark() const {
    const Side side = shown_turn();
    if (game().rules().turn == Turn::salvo && !cast_.level(side) && !playback_.shooter() &&
        !game().winner()) {
        return tr("Pick the cells of your salvo: {} of {}", sights_[side].picked(), salvo_size());
    }
    return remark_on(strings(), kept_.record().purpose, kept_.record().shots_to_beat);
}

void BattleScene::draw(Frame& frame, Seconds ahead) const {
    const Side side = shown_turn();
    const Colour turn_colour = cast_.level(side) ? Colour::red : Colour::ink;
    if (complaint_.empty()) {
        draw_headline(frame,
                      {headline(), kHeadline, {Face::script, 1.3F}, Align::centre, turn_colour},
                      remark());
    } else {
        frame.add(Text{complaint_, kHeadline, kBody, Align::centre, Colour::red});
    }
    const Point between{(boards_.home.bounds().right() + boards_.away.origin.x - 0.9F) / 2,
                        kBoardSlots.home.centre().y};
    frame.add(Sprite{side == Side::home ? "icon-right" : "icon-left",
                     Box::around(between, 1.1F, 1.1F), turn_colour});

    const Seconds shown_ahead = ahead * speed_of(settings().pace);
    for (const Side owner : kBothSides) {
        draw_side(frame, owner, shown_ahead);
    }
    draw_last_shots(frame, boards_, playback_.landed());
    if (call_) {
        draw_call(frame, boards_.home, *call_);
    } else {
        draw_log(frame, strings(), cast_, Coordinates{session(), game().rules().size},
                 playback_.landed());
    }
    playback_.draw(frame, boards_, shown_ahead);
    if (const std::optional<FiredShot> fired = playback_.landing();
        fired && fired->shot.answer.length) {
        draw_shout(frame, name_of(strings(), fired->shot.answer),
                   boards_[other(fired->shooter)].box(fired->shot.cell));
    }
}

void BattleScene::draw_side(Frame& frame, Side owner, Seconds ahead) const {
    const Side shooter = other(owner);
    const BoardLayout& layout = boards_[owner];
    const play::BoardView& view = playback_.view()[owner];
    const bool aiming =
        !cast_.level(shooter) && shown_turn() == shooter && !view.answers.all_sunk();
    std::optional<Cell> pointed = aiming ? sights_[shooter].cell() : std::nullopt;
    if (call_ && owner == Side::home) {
        pointed = call_->asked();
    }

    if (aiming && cast_.only_people()) {
        // Both boards look alike, so the one to fire at is framed.
        frame.add(Fill{layout.bounds().inset(-0.22F), Colour::marker, 0.9F});
    }
    draw_grid(frame, layout, Coordinates{session(), layout.size}, pointed);
    if (aiming) {
        sights_[shooter].draw_guides(frame, layout);
    }
    if (shooter == aimer()) {
        assistants_[shooter].draw_heat(frame, layout, view.answers);
    }
    draw_board(frame, layout, view,
               {.mark_water = settings().mark_water,
                .last_shot_drawn = playback_.mark_drawn(owner, ahead)});
    for (const Cell cell : kept_.notes(shooter) & blank_cells(shooter)) {
        frame.add(Sprite{"note-water", layout.box(cell), Colour::pencil});
    }
    if (aiming) {
        sights_[shooter].draw(frame, layout, blank_cells(shooter));
        assistants_[shooter].draw_advice(frame, layout, view.answers, pointed);
    }
    draw_fleet_summary(frame, strings(), cast_, owner, view);
    if (const std::optional<ai::Level> level = cast_.level(shooter)) {
        draw_states(frame, strings(), *level, shooter,
                    ai::Computer{*level}.decide(view.answers, 1).state);
    } else {
        draw_score(frame, strings(), cast_, shooter, view.answers);
    }
}

}  // namespace seabattle::ui
