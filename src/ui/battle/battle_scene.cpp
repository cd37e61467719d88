#include "ui/battle/battle_scene.hpp"

#include <algorithm>
#include <utility>

#include "ui/battle/game_over_scene.hpp"
#include "ui/menus/question.hpp"
#include "ui/steering.hpp"

namespace seabattle::ui {

BattleScene::BattleScene(Session& session, store::SavedGame saved)
    : Scene(session),
      kept_(session.user_data, std::move(saved)),
      cast_(game()),
      boards_(facing_boards(game().rules().size)),
      playback_(game().view(), game().log()),
      sights_{Gunsight{game().rules().size}, Gunsight{game().rules().size}},
      assistants_{} {}

Side BattleScene::shown_turn() const {
    return playback_.shooter().value_or(game().to_move());
}

Side BattleScene::aimer() const {
    return cast_.level(shown_turn()) ? other(shown_turn()) : shown_turn();
}

const Observation& BattleScene::shown_to(Side shooter) const {
    return playback_.view()[other(shooter)].answers;
}

CellSet BattleScene::blank_cells(Side shooter) const {
    return settings().mark_water ? shown_to(shooter).unmarked() : shown_to(shooter).unshot();
}

int BattleScene::salvo_size() const {
    return std::min(game().shots_due(), blank_cells(game().to_move()).size());
}

bool BattleScene::moving() const {
    const bool computer_may_move = cast_.level(game().to_move()) && remote_.allows_move() && !call_;
    return playback_.busy() || game().winner() || computer_may_move ||
           assistants_[aimer()].busy(shown_to(aimer()));
}

void BattleScene::handle(const Input& input, Effects& effects) {
    if (const auto* const moved = std::get_if<PointerMoved>(&input)) {
        point_at(moved->at);
    } else if (const auto* const pressed = std::get_if<PointerPressed>(&input)) {
        point_at(pressed->at);
        if (pressed->button == MouseButton::right) {
            pencil(effects);
        } else if (!moving() && sights_[other(aimer())].cell() && steers()) {
            complaint_ = tr("That is your own board. Fire at the other one.");
        } else {
            trigger(sights_[aimer()].cell(), effects);
        }
    } else if (const auto* const key = std::get_if<KeyPressed>(&input)) {
        handle_key(key->key, effects);
    }
}

void BattleScene::point_at(Point point) {
    for (const Side side : kBothSides) {
        const std::optional<Cell> cell = boards_[other(side)].cell_at(point);
        if (cell != sights_[side].cell() && !call_) {
            complaint_.clear();
        }
        sights_[side].point_at(cell);
    }
}

void BattleScene::handle_key(Key key, Effects& effects) {
    if (const std::optional<Step> step = step_of(key)) {
        sights_[aimer()].move(*step);
        complaint_.clear();
    } else if (key == Key::enter || key == Key::space) {
        trigger(sights_[aimer()].reveal(), effects);
    } else if (key == letter_key('m')) {
        pencil(effects);
    }
}

void BattleScene::trigger(std::optional<Cell> cell, Effects& effects) {
    // A click always skips the animation. It fires too, but only if it was made on the person's
    // own turn: one that hurries the computer, or a friend's splash, must not spend a shot.
    const std::optional<FiredShot> landing = playback_.landing();
    const Side side = landing && cast_.only_people() ? landing->shooter : shown_turn();
    const bool hurried = playback_.busy();
    playback_.skip(effects);
    complaint_.clear();
    if (!cell || cast_.level(side) || game().winner() || game().to_move() != side) {
        return;
    }
    if (blank_cells(side).contains(*cell)) {
        sights_[side].pick(*cell);
        if (sights_[side].picked() >= salvo_size()) {
            fire_salvo();
        } else {
            effects.play(Sound::pen);
        }
    } else if (!hurried) {
        complaint_ = shown_to(side).unshot().contains(*cell) ? tr("No ship can be there.")
                                                             : tr("You have already fired there.");
        effects.play(Sound::refuse);
    }
}

void BattleScene::fire_salvo() {
    playback_.add(kept_.fire(sights_[game().to_move()].take_salvo()), false);
}

void BattleScene::pencil(Effects& effects) {
    const std::optional<Cell> cell = sights_[aimer()].cell();
    if (cell && !cast_.only_computers() && !game().winner() &&
        blank_cells(aimer()).contains(*cell)) {
        kept_.toggle_note(aimer(), *cell);
        effects.play(Sound::pen);
    }
}

void BattleScene::tick(Effects& effects) {
    playback_.advance(kTick * speed_of(settings().pace), effects);
    if (const auto hinted =
            assistants_[aimer()].update(shown_to(aimer()), std::max(1, salvo_size()))) {
        sights_[aimer()].point_at(hinted);
    }
    if (!game().winner()) {
        move_computer(effects);
    } else if (!playback_.busy()) {
        show_game_over(session(), kept_.record(), effects);
    }
}

void BattleScene::move_computer(Effects& effects) {
    // It thinks while the last shot is still being shown.
    if (const auto move = thinking_ || call_ ? std::nullopt : game().deliberation()) {
        thinking_.emplace(os::one_step(*move));
    }
    if (!thinking_ || playback_.busy() || !remote_.allows_move()) {
        return;
    }
    const std::optional<ai::Decision> aimed = thinking_->poll();
    if (!aimed) {
        return;
    }
    const std::vector<Cell>& cells = aimed->cells;
    thinking_.reset();
    remote_.count_move();
    if (kept_.on_paper()) {
        call_.emplace(game().seen_by(game().to_move()), cells);
        effects.play(Sound::pen);
    } else {
        playback_.add(kept_.fire(cells), true);
    }
}

void BattleScene::answer(const std::optional<Answer>& given, Effects& effects) {
    PaperCall next = call_.value();
    if (!given || !next.answer(*given)) {
        complaint_ =
            kept_.can_take_back()
                ? tr("No fleet could give that answer. Check your sheet, or undo an earlier one.")
                : tr("No fleet could give that answer. Check your sheet.");
        effects.play(Sound::refuse);
        return;
    }
    complaint_.clear();
    if (!next.complete()) {
        call_ = next;
        return;
    }
    const Action take = [this, shots = next.answered()](Effects&) {
        playback_.add(kept_.take_answers({game().to_move(), shots}), false);
        call_.reset();
    };
    if (next.sinks_the_fleet()) {
        effects.open(ask(session(), {tr("Was that your last ship?"),
                                     tr("This answer ends the game, and cannot be undone."),
                                     tr("It was"), take}));
    } else {
        take(effects);
    }
}

void BattleScene::undo_answer() {
    complaint_.clear();
    if (call_ && call_->undo()) {
        return;
    }
    thinking_.reset();
    call_.reset();
    if (const std::optional<Volley> last = kept_.take_back()) {
        call_ = PaperCall::before_last_answer(game().seen_by(last->shooter), last->shots);
    }
    playback_ = Playback{game().view(), game().log()};
    sights_.home.take_salvo();
    assistants_.home.reset();
}

}  // namespace seabattle::ui
