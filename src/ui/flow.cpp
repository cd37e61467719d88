#include "ui/flow.hpp"

#include <memory>
#include <utility>

#include "ui/battle/battle_scene.hpp"
#include "ui/menus/menu_scene.hpp"
#include "ui/menus/question.hpp"
#include "ui/modes/interlude.hpp"
#include "ui/placement/placement_scene.hpp"
#include "ui/records/record_words.hpp"
#include "ui/review/review_scene.hpp"
#include "ui/text/names.hpp"
#include "ui/text/rule_words.hpp"

namespace seabattle::ui {
namespace {

/// A computer that has taken its seat and made its promise, before the person places a ship.
struct SealedOpponent {
    Rules rules;
    play::Seat seat;
    play::Commitment commitment;
    play::Purpose purpose = play::Purpose::regular;
    std::optional<int> shots_to_beat;
};

ai::Computer computer_for(Session& session, ai::Level level) {
    return {level, session.dealer.deal("computer")};
}

SealedOpponent seal_opponent(Session& session, const Rules& rules, ai::Level level) {
    ai::Computer computer = computer_for(session, level);
    if (level == ai::Level::admiral) {
        computer.memory = session.user_data.memory();
    }
    const play::Seat seat = play::seat_of(computer, rules);
    return {rules, seat, play::commit(rules, seat, session.dealer)};
}

play::Record new_record(Session& session, const Rules& rules, const BySide<play::Seat>& seats) {
    return play::begin_record(session.user_data.player(),
                              {rules, session.dealer.next_to_start(), seats});
}

void engage(Session& session, const SealedOpponent& opponent, const std::optional<Fleet>& fleet,
            Effects& effects) {
    play::Record record = new_record(session, opponent.rules, {{.fleet = fleet}, opponent.seat});
    record.commitment = opponent.commitment;
    record.purpose = opponent.purpose;
    record.shots_to_beat = opponent.shots_to_beat;
    resume(session, {record}, effects);
}

void place_against(Session& session, const SealedOpponent& opponent, Effects& effects) {
    const PlacementScene::Brief brief{
        .title = session.strings().tr("Place your fleet"),
        .remark = remark_on(session.strings(), opponent.purpose, opponent.shots_to_beat),
        .seal = opponent.commitment.digest,
        .memory = opponent.seat.computer.value().memory,
        .offer_favourites = true};
    effects.play(Sound::page);
    effects.go(std::make_unique<PlacementScene>(
        session, opponent.rules, brief, [&session, opponent](const Fleet& fleet, Effects& then) {
            engage(session, opponent, fleet, then);
        }));
}

void place_in_secret(Session& session, const Rules& rules, Side side,
                     const PlacementScene::Done& done, Effects& effects) {
    const Strings& strings = session.strings();
    const PlacementScene::Brief brief{
        .title = strings.tr("{} places the fleet", player_name(strings, side)),
        .other_fleet_placed = side == Side::away};
    effects.play(Sound::page);
    effects.go(interlude_scene(
        session, {.name = "hand-over",
                  .picture = "player",
                  .title = brief.title,
                  .text = strings.tr("{} looks away until the ships are hidden.",
                                     player_name(strings, other(side))),
                  .fleet_placed = brief.other_fleet_placed,
                  .proceed = [&session, rules, brief, done](Effects& then) {
                      then.go(std::make_unique<PlacementScene>(session, rules, brief, done));
                  }}));
}

void unless_a_game_would_be_lost(Session& session, const Action& begin, Effects& effects) {
    const std::optional<store::SavedGame> saved = session.user_data.saved_game();
    if (!saved) {
        begin(effects);
        return;
    }
    const Strings& strings = session.strings();
    effects.open(
        ask(session,
            {strings.tr("Start a new game?"),
             strings.tr("Your unfinished game ({}) will be thrown away when the new battle begins.",
                        label_of(strings, saved->record)),
             strings.tr("New game"), begin}));
}

}  // namespace

ScenePtr main_menu(Session& session) {
    return std::make_unique<MenuScene>(session);
}

void leave_for_menu(Session& session, bool loses_placed_ships, Effects& effects) {
    const Strings& strings = session.strings();
    const Action leave = [&session](Effects& then) { then.go(main_menu(session)); };
    if (loses_placed_ships) {
        effects.open(ask(session, {strings.tr("Back to the menu?"),
                                   strings.tr("The ships that have been placed will be cleared."),
                                   strings.tr("Main menu"), leave}));
    } else {
        leave(effects);
    }
}

void resume(Session& session, store::SavedGame saved, Effects& effects) {
    effects.play(Sound::bell);
    effects.go(std::make_unique<BattleScene>(session, std::move(saved)));
}

void play_computer(Session& session, const Rules& rules, ai::Level level, Effects& effects) {
    const auto begin = [&session, rules, level](Effects& then) {
        place_against(session, seal_opponent(session, rules, level), then);
    };
    unless_a_game_would_be_lost(session, begin, effects);
}

void play_on_paper(Session& session, const Rules& rules, ai::Level level, Effects& effects) {
    const auto begin = [&session, rules, level](Effects& then) {
        const Strings& strings = session.strings();
        const SealedOpponent opponent = seal_opponent(session, rules, level);
        then.play(Sound::page);
        then.go(interlude_scene(
            session, {.name = "paper",
                      .picture = "doodle-boat",
                      .title = strings.tr("Draw your fleet on paper"),
                      .text = description_of(strings, rules) + '\n' +
                              strings.tr("The computer calls its shots, and you answer them.") +
                              ' ' + memory_remark(strings, opponent.seat.computer.value().memory),
                      .ships = rules.fleet,
                      .seal = opponent.commitment.digest,
                      .proceed = [&session, opponent](Effects& last) {
                          engage(session, opponent, std::nullopt, last);
                      }}));
    };
    unless_a_game_would_be_lost(session, begin, effects);
}

void play_challenge(Session& session, const store::Challenge& challenge, Effects& effects) {
    const auto begin = [&session, challenge](Effects& then) {
        const play::Seat seat{computer_for(session, challenge.level), challenge.fleet};

        place_against(session,
                      {challenge.rules, seat, play::commit(challenge.rules, seat, session.dealer),
                       play::Purpose::challenge, challenge.shots},
                      then);
    };
    unless_a_game_would_be_lost(session, begin, effects);
}

void play_each_other(Session& session, const Rules& rules, Effects& effects) {
    const auto after_home = [&session, rules](const Fleet& home, Effects& then) {
        const auto after_away = [&session, rules, home](const Fleet& away, Effects& last) {
            resume(session, {new_record(session, rules, {{.fleet = home}, {.fleet = away}})}, last);
        };
        place_in_secret(session, rules, Side::away, after_away, then);
    };
    const auto begin = [&session, rules, after_home](Effects& then) {
        place_in_secret(session, rules, Side::home, after_home, then);
    };
    unless_a_game_would_be_lost(session, begin, effects);
}

void watch_computers(Session& session, const Rules& rules, BySide<ai::Level> levels,
                     Effects& effects) {
    const BySide<play::Seat> seats{play::seat_of(computer_for(session, levels.home), rules),
                                   play::seat_of(computer_for(session, levels.away), rules)};
    // Drawn apart, so that the person's own games go on alternating.
    const Side first = Random{session.dealer.deal("watch")}.pick(kBothSides);
    resume(session, {play::begin_record("", {rules, first, seats})}, effects);
}

void play_again(Session& session, const play::Record& finished, Effects& effects) {
    const Rules& rules = finished.setup.rules;
    const auto& [home, away] = finished.setup.seats;
    if (!away.computer) {
        play_each_other(session, rules, effects);
    } else if (home.computer) {
        watch_computers(session, rules, {home.computer->level, away.computer->level}, effects);
    } else if (home.fleet) {
        play_computer(session, rules, away.computer->level, effects);
    } else {
        play_on_paper(session, rules, away.computer->level, effects);
    }
}

void open_review(Session& session, const play::Record& finished, Effects& effects) {
    const auto retry = [&session, engines = finished.engines](const play::Game& game,
                                                              Effects& then) {
        play::Record practice = play::begin_record(session.user_data.player(), game.secret_setup(),
                                                   std::nullopt, play::Purpose::practice);
        practice.engines = engines;
        rewind(practice, game.log());
        unless_a_game_would_be_lost(
            session, [&session, practice](Effects& last) { resume(session, {practice}, last); },
            then);
    };
    effects.play(Sound::page);
    effects.open(review_scene(session, play::Game{finished.setup, finished.log}, retry));
}

}  // namespace seabattle::ui
