#include "career/career.hpp"
#include "ui/analysis/wording.hpp"
#include "ui/battle/battle_scene.hpp"
#include "ui/battle/side_panels.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/board/impact.hpp"
#include "ui/text/names.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

/// With a remark under it, if there is one.
void draw_headline(Frame& frame, Text headline, std::string remark, Colour remark_colour) {
    if (!remark.empty()) {
        frame.add(Text{std::move(remark),
                       headline.box.top_part(0.7F).moved(0, 1.15F).inset(
                           frame.page.tall || frame.page.low() ? 0 : -0.8F, 0),
                       kSmall, Align::centre, remark_colour});
        headline.box = headline.box.top_part(1.2F);
        headline.lettering.size = 1.05F;
    }
    frame.add(std::move(headline));
}

}  // namespace

std::string BattleScene::headline() const {
    const Side side = shown_turn();
    const std::string who = players_.name(strings(), side);
    if (game().ended() && caught_up() && !playback_.shooter()) {
        return game().log().resigned() ? tr("The game is over") : tr("The last ship is sunk!");
    }
    if (const auto* const answering = std::get_if<Answering>(&mode_)) {
        return tr("{} calls {}", players_.name(strings(), other(table_->answerer().value())),
                  Coordinates{session(), game().rules().size}.name(answering->call().asked()));
    }
    if (const Due due = game().due(); caught_up() && due.is(Due::Kind::answer, other(side)) &&
                                      players_.local(side) && !playback_.shooter()) {
        return tr("Waiting for {}", players_.name(strings(), due.side));
    }
    if (!players_.local(side)) {
        return tr("{} is firing", who);
    }
    return players_.is_you(side) ? tr("Your turn") : tr("{}, your turn", who);
}

std::string BattleScene::remark() const {
    if (friend_ && friend_->status().presence == online::Presence::offline) {
        return tr("No connection. The game goes on when it is back.");
    }
    if (friend_ && game().ended() && caught_up() && !table_->over()) {
        return tr("Waiting for the other fleet to be shown");
    }
    const game::Record& record = table_->record();
    const bool unrated = record.assisted && career::counts_without_help(record);
    const bool on_turn = std::holds_alternative<OnTurn>(mode_);
    if (game().rules().turn == Turn::salvo && on_turn) {
        const std::size_t picked = aims_[aimer()].picked().size();
        return unrated ? tr("Not rated. Salvo: {} of {}", picked, volley_size())
                       : tr("Pick the cells of your salvo: {} of {}", picked, volley_size());
    }
    if (unrated) {
        return tr("Not rated: played with help.");
    }
    const std::string how = on_turn && game().seen_by(aimer()).shots().empty() ? coaching() : "";
    return how.empty() ? remark_on(strings(), record.purpose, record.shots_to_beat) : how;
}

std::string BattleScene::coaching() const {
    const auto name = [&](Command command) {
        return binding_name(strings(), command, session().device);
    };
    switch (session().device) {
        case Device::touch: return tr("Tap to aim, and tap again to fire");
        case Device::gamepad:
            return tr("{} fires, and {} reaches the buttons", name(Command::select),
                      name(Command::next));
        case Device::keyboard:
            return tr("{} fires, and {} lets you type a cell", name(Command::confirm),
                      name(Command::type_cell));
        case Device::mouse: break;
    }
    return {};
}

std::string BattleScene::advice() const {
    const auto finding = aims_[aimer()].assistant.finding(shown_to(aimer()));
    if (!finding) {
        return {};
    }
    const Coordinates coordinates{session(), game().rules().size};
    const std::string cell = coordinates.name(finding->cell);
    const review::Judgement& judgement = finding->judgement;
    if (finding->hinted) {
        return tr("Hint: {}", cell) + ". " + hint_of(strings(), coordinates, judgement.reason);
    }
    return cell + ": " + name_of(strings(), judgement.grade) + ". " +
           sentence_of(strings(), coordinates, message_of(judgement.reason));
}

void BattleScene::draw_talk(Frame& frame, Box log) const {
    const std::string advised = advice();
    const std::string said = persona_ ? persona_->remark(strings()) : "";
    if (!advised.empty()) {
        // On a short page it takes the score's place too.
        const float height = std::max(log.h, 2.9F);
        draw_speech(frame, log.bottom_part(height), "icon-bulb", advised);
        return;
    }
    if (!said.empty()) {
        draw_speech(frame, log.cut_top(1.45F, 0.05F), players_.portrait(Side::away), said);
    }
    draw_log(frame, log, strings(), players_, Coordinates{session(), game().rules().size},
             playback_.landed());
}

void BattleScene::draw(Frame& frame, Seconds ahead) const {
    const BattleLayout places = layout();
    const BySide<BoardLayout> boards{places.places.home.board, places.places.away.board};
    const auto* const answering = std::get_if<Answering>(&mode_);
    const Side side = shown_turn();
    const Colour turn_colour = players_.local(side) ? Colour::ink : Colour::red;
    if (answering != nullptr && !answering->complaint().empty()) {
        frame.add(Text{answering->complaint(), places.headline, kBody, Align::centre, Colour::red});
    } else if (!places.stacked || !offers_fire_button() || !complaint_.empty()) {
        draw_headline(
            frame, {headline(), places.headline, {Face::script, 1.3F}, Align::centre, turn_colour},
            complaint_.empty() ? remark() : complaint_,
            complaint_.empty() ? Colour::ink : Colour::red);
    }
    if (!places.stacked) {
        const Point between{(boards.home.bounds().right() + boards.away.origin.x - 0.9F) / 2,
                            boards.home.bounds().centre().y};
        frame.add(Sprite{side == Side::home ? "icon-right" : "icon-left",
                         Box::around(between, 1.1F, 1.1F), turn_colour});
    }

    const Seconds shown_ahead = ahead * speed_of(pace());
    for (const Side owner : kBothSides) {
        draw_side(frame, places, owner, shown_ahead);
    }
    // The paper's squares are those of the larger board.
    boards[places.places.away.small ? Side::home : Side::away].rule(frame.paper);
    draw_last_shots(frame, boards, playback_.landed());
    if (answering != nullptr) {
        answering->draw(frame, boards[table_->answerer().value()]);
    } else if (places.stacked || !offers_fire_button()) {
        draw_talk(frame, places.log);
    }
    if (settings().less_motion) {
        playback_.draw_still(frame, boards);
    } else {
        playback_.draw(frame, boards, shown_ahead);
    }
    if (const std::optional<FiredShot> fired = playback_.landing();
        fired && fired->shot.answer.length) {
        draw_shout(frame, name_of(strings(), fired->shot.answer),
                   boards[other(fired->shooter)].box(fired->shot.cell));
    }
}

void BattleScene::draw_side(Frame& frame, const BattleLayout& places, Side owner,
                            Seconds ahead) const {
    const Side shooter = other(owner);
    const BattleLayout::Place& place = places.places[owner];
    const game::BoardView& view = playback_.view()[owner];
    const Aiming& aim = aims_[shooter];
    const auto* const answering = std::get_if<Answering>(&mode_);
    const bool on_turn =
        players_.local(shooter) && shown_turn() == shooter && !view.answers.all_sunk();
    std::optional<Cell> pointed = on_turn ? aim.sight() : std::nullopt;
    if (answering != nullptr && owner == table_->answerer()) {
        pointed = answering->call().asked();
    }

    if (on_turn && players_.people_here() == 2) {
        // Both boards look alike, so the one to fire at is framed.
        frame.add(Fill{place.board.bounds().inset(-0.22F), Colour::marker, 0.9F});
    }
    if (down_to_last_ship(view.answers)) {
        frame.add(Fill{place.board.bounds().inset(-0.14F), Colour::red, 0.45F});
    }
    draw_place(frame, session(), players_, owner, place, view, pointed);
    if (shooter == aimer()) {
        aim.draw_under(frame, place.board, view.answers, on_turn);
    }
    draw_board(
        frame, place.board, view,
        {.mark_water = settings().mark_water,
         .last_shot_drawn = settings().less_motion ? 1 : playback_.mark_drawn(owner, ahead)});
    draw_smoke(frame, place.board, view.answers);
    for (const Cell cell : table_->notes(shooter) & blank_cells(shooter)) {
        frame.add(Sprite{"note-water", place.board.box(cell), Colour::pencil});
    }
    if (on_turn) {
        aim.draw_over(frame, place.board, view.answers, blank_cells(shooter));
    }
    const Box& panel = places.panels[shooter];
    if (panel.h == 0 || (answering != nullptr && places.stacked)) {
        return;
    }
    if (friend_ && !players_.local(shooter)) {
        friend_->draw(frame, panel, players_.portrait(shooter));
    } else if (const auto state = table_->seat(shooter).state_after(view.answers.shots().size())) {
        draw_states(frame, panel, strings(), players_.level(shooter).value(),
                    players_.portrait(shooter), *state);
    } else {
        draw_score(frame, panel, strings(), players_.portrait(shooter), view.answers);
    }
}

}  // namespace seabattle::ui
