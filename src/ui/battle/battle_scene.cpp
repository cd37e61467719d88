#include "ui/battle/battle_scene.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "ui/board/coordinates.hpp"

namespace seabattle::ui {

ScenePtr battle_scene(Ambient& ambient, store::Players& household, RemarkPicker& remarks,
                      std::shared_ptr<seats::Table> table, std::shared_ptr<FriendPanel> panel) {
    return std::make_unique<BattleScene>(ambient, household, remarks, std::move(table),
                                         std::move(panel));
}

BattleScene::BattleScene(Ambient& ambient, store::Players& household, RemarkPicker& remarks,
                         std::shared_ptr<seats::Table> table, std::shared_ptr<FriendPanel> panel)
    : Scene(ambient),
      remarks_(remarks),
      table_(std::move(table)),
      players_(table_->participants()),
      playback_(table_->view(), game().log()),
      aims_{Aiming{size_of(Side::away)}, Aiming{size_of(Side::home)}},
      friend_(std::move(panel)) {
    players_.introduce(table_->record(), household);
    if (const std::optional<ai::Level> level = players_.level(Side::away);
        level && players_.is_you(Side::home)) {
        persona_.emplace(*level, shown_to(Side::away), shown_to(Side::home));
    }

    if (players_.people_here() == 0) {
        mode_.emplace<Watching>(settings().pace);
    } else {
        Effects unheard;
        update_mode(unheard);
    }
}

BoardLayout BattleScene::squares(Side owner) const {
    return BoardLayout::within(place(board_id(owner)), size_of(owner));
}

Side BattleScene::under_fire() const {
    if (const auto* const naming = std::get_if<Naming>(&mode_)) {
        return naming->side();
    }
    // The boards change places only once a splash has been seen.
    const std::optional<FiredShot> landing = playback_.landing();
    Side shooter = players_.people_here() == 1 ? aimer() : shown_turn();
    if (landing && players_.people_here() != 1) {
        shooter = landing->shooter;
    } else if (std::holds_alternative<Answering>(mode_)) {
        shooter = game().to_move();
    }
    return other(shooter);
}

Pace BattleScene::pace() const {
    const auto* const watching = std::get_if<Watching>(&mode_);
    return watching != nullptr ? watching->pace() : settings().pace;
}

float BattleScene::speed() const {
    constexpr float kInALottery = 2;
    // A hit is still worth its time, but only once it has landed: the flight must not foretell it.
    const std::optional<FiredShot> landing = playback_.landing();
    const bool hurried = landing ? !landing->shot.answer.struck() && blind_odds(landing->shooter)
                                 : blind_odds(shown_turn()).has_value();
    return speed_of(pace()) * (hurried && !playback_.striking() ? kInALottery : 1);
}

void BattleScene::catch_up(Effects& effects) {
    if (table_->has_gone_on_elsewhere()) {
        effects.report(WentOnElsewhere{table_->record().id});
    }
}

bool BattleScene::caught_up() const {
    return playback_.volleys() == game().log().volleys().size();
}

Side BattleScene::shown_turn() const {
    if (const Due due = game().due(); due.kind == Due::Kind::name && caught_up()) {
        return due.side;
    }
    const Side next =
        caught_up() ? game().to_move() : game().log().volleys()[playback_.volleys()].shooter;
    return playback_.shooter().value_or(next);
}

Side BattleScene::aimer() const {
    return players_.local(shown_turn()) ? shown_turn() : other(shown_turn());
}

const Observation& BattleScene::shown_to(Side shooter) const {
    return playback_.view()[other(shooter)].answers;
}

CellSet BattleScene::blank_cells(Side shooter) const {
    return settings().mark_water ? shown_to(shooter).unmarked() : shown_to(shooter).unshot();
}

int BattleScene::volley_size() const {
    return std::min(game().shots_due(), blank_cells(game().to_move()).size());
}

bool BattleScene::tense() const {
    return down_to_last_ship(shown_to(Side::home)) || down_to_last_ship(shown_to(Side::away));
}

bool BattleScene::moving() const {
    if (const auto* const watching = std::get_if<Watching>(&mode_)) {
        return playback_.busy() || watching->allows_move() || (table_->over() && caught_up());
    }
    if (const auto* const answering = std::get_if<Answering>(&mode_)) {
        // Until the next tick, it also stands for a call that has just been answered.
        if (answering->call().checking() || !caught_up()) {
            return true;
        }
    }
    if (const auto* const naming = std::get_if<Naming>(&mode_);
        naming != nullptr &&
        (naming->checking() || !game().due().is(Due::Kind::name, naming->side()))) {
        return true;
    }
    const bool at_rest = caught_up() && table_->seat(game().due().side).idle();
    return playback_.busy() || new_fault() ||
           (std::holds_alternative<Waiting>(mode_) && !at_rest) ||
           (friend_ && (friend_->moving() || table_->over())) ||
           aims_[aimer()].assistant.busy(shown_to(aimer()));
}

void BattleScene::tick(Effects& effects) {
    const auto stage_of_play = [this] {
        return std::tuple{playback_.busy(),
                          playback_.volleys(),
                          playback_.landed().size(),
                          playback_.shooter(),
                          playback_.landing().has_value(),
                          mode_.index()};
    };
    const auto before = stage_of_play();
    const bool only_shots = playback_.busy() && !std::holds_alternative<Answering>(mode_) &&
                            !(friend_ && friend_->moving()) &&
                            !aims_[aimer()].assistant.busy(shown_to(aimer()));

    playback_.advance(kTick * speed(), effects);
    if (friend_) {
        friend_->tick(effects);
    }
    Aiming& aim = aims_[aimer()];
    if (const auto hint = aim.assistant.update(shown_to(aimer()), std::max(1, volley_size()),
                                               arms_shown(aimer()))) {
        aim.point_at(hint->cell);
        hint->strike ? aim.hand.take(*hint->strike) : aim.hand.put_away();
        effects.announce(tr("Hint: {}", coordinates_of(other(aimer())).name(hint->cell)));
    }
    if (auto* const answering = std::get_if<Answering>(&mode_);
        answering != nullptr && answering->call().checking()) {
        answering->tick(effects);
    }
    if (auto* const naming = std::get_if<Naming>(&mode_)) {
        naming->tick(effects);
    }
    if (!playback_.busy() && caught_up() && table_->over()) {
        effects.report(Finished{Finished::Show::result, table_->record()});
    }
    update_mode(effects);
    tell_fault(effects);
    only_animated_ = only_shots && stage_of_play() == before && !told_fault_;
}

std::optional<seats::ProgramFault> BattleScene::new_fault() const {
    return told_fault_ || ended() ? std::nullopt : table_->seat(Side::away).fault();
}

void BattleScene::tell_fault(Effects& effects) {
    if (const auto fault = new_fault(); fault && caught_up() && !playback_.busy()) {
        told_fault_ = true;
        players_.set_mood(Side::away, Mood::beaten);
        const std::string& command = ambient().program.value().command;
        effects.report(ProgramFailed{command, *fault,
                                     reporting(RunProgram{table_->record(), command, true}),
                                     reporting(MainMenu{}), true});
    }
}

void BattleScene::update_persona() {
    if (persona_) {
        remark_is_new_ = persona_->update(shown_to(Side::away), shown_to(Side::home), remarks_,
                                          settings().remarks) ||
                         remark_is_new_;
        players_.set_mood(Side::away, persona_->mood());
    }
}

void BattleScene::update_mode(Effects& effects) {
    update_persona();
    if (!playback_.busy() && playback_.show_naming(game().log())) {
        effects.play(Sound::pen);
    }
    if (auto* const watching = std::get_if<Watching>(&mode_)) {
        if (!playback_.busy() && !caught_up() && watching->allows_move()) {
            watching->count_move();
            show_next_volley();
        }
        return;
    }
    if (!caught_up()) {
        mode_.emplace<Waiting>();
        if (!playback_.busy()) {
            show_next_volley();
        }
    }
    const Due due = game().due();
    const bool asked = caught_up() && players_.local(due.side);
    if (asked && due.kind == Due::Kind::call && !playback_.shooter()) {
        mode_.emplace<OnTurn>(OnTurn{due.side});
    } else if (asked && due.kind == Due::Kind::name && !playback_.busy()) {
        if (!std::holds_alternative<Naming>(mode_)) {
            mode_.emplace<Naming>(ambient(), *table_);
            effects.move_on();
        }
    } else if (!asked || due.kind != Due::Kind::answer || playback_.busy()) {
        mode_.emplace<Waiting>();
    } else if (!std::holds_alternative<Answering>(mode_)) {
        mode_.emplace<Answering>(ambient(), *table_,
                                 [this](std::size_t answers) { take_back_to(answers); });
        effects.play(Sound::pen);
    }
}

void BattleScene::show_next_volley() {
    playback_.show_naming(game().log());
    const Volley& volley = game().log().volleys().at(playback_.volleys());
    // A sight warns of a shot that nobody here has seen coming.
    playback_.add(volley, !players_.local(volley.shooter) && !table_->answerer());
}

bool BattleScene::narrate(Effects& effects) {
    commentary_.tell_shots(playback_, ambient(), players_, effects);
    if (std::exchange(remark_is_new_, false)) {
        effects.announce(players_.name(strings(), Side::away) + ": " +
                         persona_.value().remark(strings()));
    }
    commentary_.tell_state({headline(), remark(), advice()}, effects);
    return true;
}

void BattleScene::take_back_naming() {
    mode_.emplace<Waiting>();
    aims_[aimer()].hand.put_away();
    table_->take_back_naming();
    playback_ = Playback{table_->view(), game().log()};
}

void BattleScene::take_back_to(std::size_t answers) {
    complaint_.clear();
    const Side owner = table_->answerer().value();
    if (answers >= game().seen_by(other(owner)).answers()) {
        std::get<Answering>(mode_).take_back_to(answers);
        return;
    }
    mode_.emplace<Waiting>();
    table_->take_back_to(answers);
    playback_ = Playback{table_->view(), game().log()};
    aims_[owner].take_volley();
    aims_[owner].hand.put_away();
    aims_[owner].assistant.reset();
}

}  // namespace seabattle::ui
