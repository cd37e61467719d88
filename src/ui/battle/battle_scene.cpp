#include "ui/battle/battle_scene.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "ui/battle/game_over_scene.hpp"
#include "ui/battle/pause_card.hpp"
#include "ui/battle/table_drawing.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/menus/settings_card.hpp"
#include "ui/steering.hpp"

namespace seabattle::ui {

BattleScene::BattleScene(Session& session, play::Game game)
    : Scene(session),
      game_(std::move(game)),
      cast_(game_),
      boards_(facing_boards(game_.rules().size)),
      playback_(game_.view(), game_.log()),
      sights_{Gunsight{game_.rules().size}, Gunsight{game_.rules().size}} {}

Controls BattleScene::controls() {
    Controls controls{{.id = "pause",
                       .box = {23, 0.5F, 4.2F, 1.2F},
                       .label = tr("Menu"),
                       .icon = "icon-pause",
                       .shortcut = Key::escape,
                       .press = [this](Effects& effects) { pause(effects); }}};
    if (cast_.only_computers()) {
        add_watch_controls(controls);
    }
    return controls;
}

void BattleScene::add_watch_controls(Controls& controls) {
    const Box button{1.6F, 0.5F, 1.3F, 1.2F};
    controls.push_back({.id = "hold",
                        .box = button,
                        .icon = moves_allowed_ ? "icon-play" : "icon-pause",
                        .shortcut = Key::space,
                        .press = [this](Effects&) {
                            moves_allowed_ = moves_allowed_ ? std::nullopt : std::optional{0};
                        }});
    controls.push_back({.id = "step",
                        .box = button.moved(1.55F, 0),
                        .icon = "icon-step",
                        .shortcut = letter_key('s'),
                        .press = [this](Effects& effects) {
                            playback_.skip(effects);
                            moves_allowed_ = 1;
                        }});
    Control pace = pace_choice(session(), {4.7F, 0.5F, 4.8F, 1.2F});
    pace.label.clear();
    controls.push_back(pace);
}

Side BattleScene::shown_turn() const {
    return playback_.shooter().value_or(game_.to_move());
}

Side BattleScene::aimer() const {
    return cast_.level(shown_turn()) ? other(shown_turn()) : shown_turn();
}

CellSet BattleScene::blank_cells(Side shooter) const {
    const Observation& seen = playback_.view()[other(shooter)].answers;
    return settings().mark_water ? seen.unmarked() : seen.unshot();
}

bool BattleScene::moving() const {
    return playback_.busy() || game_.winner() ||
           (cast_.level(game_.to_move()) && moves_allowed_ != 0);
}

void BattleScene::handle(const Input& input, Effects& effects) {
    if (const auto* const moved = std::get_if<PointerMoved>(&input)) {
        point_at(moved->at);
    } else if (const auto* const pressed = std::get_if<PointerPressed>(&input)) {
        point_at(pressed->at);
        if (pressed->button == MouseButton::right) {
            pencil(effects);
        } else {
            trigger(sights_[aimer()].cell(), effects);
        }
    } else if (const auto* const key = std::get_if<KeyPressed>(&input)) {
        handle_key(key->key, effects);
    }
}

void BattleScene::point_at(Point point) {
    for (const Side side : kBothSides) {
        sights_[side].point_at(boards_[other(side)].cell_at(point));
    }
}

void BattleScene::handle_key(Key key, Effects& effects) {
    if (const std::optional<Step> step = step_of(key)) {
        sights_[aimer()].move(*step);
    } else if (key == Key::enter || key == Key::space) {
        trigger(sights_[aimer()].reveal(), effects);
    } else if (key == letter_key('m')) {
        pencil(effects);
    }
}

void BattleScene::trigger(std::optional<Cell> cell, Effects& effects) {
    // A click always skips the animation. It fires too, but only if it was made on the person's
    // own turn: one that hurries the computer must not spend a shot.
    const Side side = shown_turn();
    const bool hurried = playback_.busy();
    playback_.skip(effects);
    complaint_.clear();
    if (!cell || cast_.level(side) || game_.winner() || game_.to_move() != side) {
        return;
    }
    const CellSet blank = blank_cells(side);
    if (blank.contains(*cell)) {
        if (const auto salvo =
                sights_[side].pick(*cell, std::min(game_.shots_due(), blank.size()))) {
            fire(*salvo);
        } else {
            effects.play(Sound::pen);
        }
    } else if (!hurried) {
        complaint_ = game_.seen_by(side).unshot().contains(*cell)
                         ? tr("No ship can be there.")
                         : tr("You have already fired there.");
        effects.play(Sound::refuse);
    }
}

void BattleScene::pencil(Effects& effects) {
    const std::optional<Cell> cell = sights_[aimer()].cell();
    if (cell && !cast_.only_computers() && blank_cells(aimer()).contains(*cell)) {
        sights_[aimer()].pencil(*cell);
        effects.play(Sound::pen);
    }
}

void BattleScene::fire(const std::vector<Cell>& cells) {
    const bool by_computer = cast_.level(game_.to_move()).has_value();
    playback_.add(game_.fire(cells), by_computer);
}

void BattleScene::tick(Effects& effects) {
    playback_.advance(kTick * speed_of(settings().pace), effects);
    if (!game_.winner()) {
        move_computer();
    } else if (!playback_.busy()) {
        show_game_over(session(), game_, effects);
    }
}

void BattleScene::move_computer() {
    // It thinks while the last shot is still being shown.
    if (const std::optional<play::Deliberation> move =
            thinking_ ? std::nullopt : game_.deliberation()) {
        thinking_.emplace([think = *move](os::Progress&) { return think(); });
    }
    if (!thinking_ || playback_.busy() || moves_allowed_ == 0 || !thinking_->ready()) {
        return;
    }
    const std::vector<Cell> cells = thinking_->take();
    thinking_.reset();
    fire(cells);
    if (moves_allowed_) {
        --*moves_allowed_;
    }
}

void BattleScene::pause(Effects& effects) {
    Action resign;
    if (!cast_.only_computers() && !game_.winner()) {
        resign = [this, side = aimer()](Effects& then) {
            game_.resign(side);
            show_game_over(session(), game_, then);
        };
    }
    effects.open(std::make_unique<PauseCard>(session(), resign));
}

std::string BattleScene::headline() const {
    const Side side = shown_turn();
    if (game_.winner() && !playback_.shooter()) {
        return tr("The last ship is sunk!");
    }
    if (cast_.level(side)) {
        return tr("{} is firing", cast_.name(strings(), side));
    }
    const std::string turn =
        cast_.is_you(side) ? tr("Your turn") : tr("{}, your turn", cast_.name(strings(), side));
    if (game_.rules().turn != Turn::salvo || playback_.shooter()) {
        return turn;
    }
    const int salvo = std::min(game_.shots_due(), blank_cells(side).size());
    return tr("{}: {} of {} aimed", turn, sights_[side].picked(), salvo);
}

void BattleScene::draw(Frame& frame, Seconds ahead) const {
    const Side side = shown_turn();
    const Box title = cast_.only_computers() ? kHeadline.inset(2.2F, 0) : kHeadline;
    if (complaint_.empty()) {
        frame.add(Text{headline(),
                       title,
                       {Face::script, 1.4F},
                       Align::centre,
                       cast_.level(side) ? Colour::red : Colour::ink});
    } else {
        frame.add(Text{complaint_, title, kSubheading, Align::centre, Colour::red});
    }
    for (const Side owner : kBothSides) {
        draw_side(frame, owner, ahead * speed_of(settings().pace));
    }
    const Point between{(boards_.home.bounds().right() + boards_.away.origin.x - 0.9F) / 2,
                        kBoardSlots.home.centre().y};
    frame.add(Sprite{side == Side::home ? "icon-right" : "icon-left",
                     Box::around(between, 1.1F, 1.1F),
                     cast_.level(side) ? Colour::red : Colour::ink});
    draw_last_shots(frame, boards_, playback_.landed());
    draw_log(frame, strings(), cast_, Coordinates{session(), game_.rules().size},
             playback_.landed());
    playback_.draw(frame, boards_, ahead * speed_of(settings().pace));
}

void BattleScene::draw_side(Frame& frame, Side owner, Seconds ahead) const {
    const Side shooter = other(owner);
    const BoardLayout& layout = boards_[owner];
    const play::BoardView& view = playback_.view()[owner];
    const bool aiming = !cast_.level(shooter) && shown_turn() == shooter && !game_.winner();

    draw_grid(frame, layout, Coordinates{session(), layout.size},
              aiming ? sights_[shooter].cell() : std::nullopt);
    draw_board(frame, layout, view,
               {.mark_water = settings().mark_water,
                .last_shot_drawn = playback_.mark_drawn(owner, ahead)});
    sights_[shooter].draw_notes(frame, layout, blank_cells(shooter));
    if (aiming) {
        sights_[shooter].draw_sight(frame, layout, blank_cells(shooter));
    }
    draw_fleet_summary(frame, strings(), cast_, owner, view);
    if (const std::optional<ai::Level> level = cast_.level(shooter)) {
        draw_states(frame, strings(), *level, shooter, ai::state_of(*level, view.answers));
    } else {
        draw_score(frame, strings(), cast_, shooter, view.answers);
    }
}

}  // namespace seabattle::ui
