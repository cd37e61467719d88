#include "ui/router/router.hpp"

#include <utility>

#include "career/career.hpp"
#include "game/challenge.hpp"
#include "store/saves.hpp"
#include "ui/academy/academy_scene.hpp"
#include "ui/academy/drill_scene.hpp"
#include "ui/academy/lesson_scene.hpp"
#include "ui/analysis/why_card.hpp"
#include "ui/battle/battle_scene.hpp"
#include "ui/battle/game_over_scene.hpp"
#include "ui/battle/pause_card.hpp"
#include "ui/fair_play/seal_card.hpp"
#include "ui/fair_play/signatures_card.hpp"
#include "ui/friends/friends_scene.hpp"
#include "ui/friends/games_scene.hpp"
#include "ui/friends/send_card.hpp"
#include "ui/friends/server_card.hpp"
#include "ui/house_rules/custom_rules_scene.hpp"
#include "ui/house_rules/handicap_card.hpp"
#include "ui/house_rules/presets_scene.hpp"
#include "ui/menus/help_scene.hpp"
#include "ui/menus/list_card.hpp"
#include "ui/menus/menu_scene.hpp"
#include "ui/menus/question.hpp"
#include "ui/menus/settings_card.hpp"
#include "ui/modes/modes_scene.hpp"
#include "ui/modes/pair_card.hpp"
#include "ui/outcomes/link.hpp"
#include "ui/placement/placement_scene.hpp"
#include "ui/records/logbook_scene.hpp"
#include "ui/records/players_scene.hpp"
#include "ui/records/profile_card.hpp"
#include "ui/review/review_scene.hpp"
#include "ui/review/verdict_card.hpp"
#include "ui/solo/calendar_scene.hpp"
#include "ui/solo/daily_scene.hpp"
#include "ui/text/record_words.hpp"
#include "ui/workshop/hundred_scene.hpp"
#include "ui/workshop/workshop_door.hpp"
#include "ui/workshop/workshop_scene.hpp"

namespace seabattle::ui {
namespace {

/// Whoever chose may have taken the second seat at one screen.
game::Starter chosen_starter(Session& session, const game::Scenario& scenario) {
    using enum game::Starter;
    const game::Starter chosen = session.next_game.starter;
    if (chosen == by_turns || scenario.rival != session.user_data.players().key()) {
        return chosen;
    }
    return chosen == player ? opponent : player;
}

}  // namespace

Route Router::route(SceneOutcome outcome, Effects& effects) {
    return std::visit([&](auto& each) { return this->to(std::move(each), effects); }, outcome);
}

Route Router::first_route(Effects& effects) {
    if (const std::optional<online::FriendGame> game = FriendFlow::interrupted_game(session_)) {
        if (Route resumed = play_friend(*game, effects); friends_) {
            return resumed;
        }
    }
    if (const std::optional<std::string> command =
            std::exchange(session_.overrides.command, std::nullopt)) {
        effects.report(RunProgram{{}, *command, true});
    }
    return to(MainMenu{}, effects);
}

std::string Router::fragment() const {
    if (friends_) {
        return friends_->fragment();
    }
    if (duel_.active()) {
        return duel_.fragment();
    }
    if (!start_ || start_->scenario().purpose != game::Purpose::challenge) {
        return {};
    }
    const game::Scenario& challenge = start_->scenario();
    const game::Entrant& enemy = challenge.entrants.away;
    return std::string{kChallengeMark} +
           game::encode(game::Challenge{challenge.rules, enemy.level.value(), enemy.fleet.value(),
                                        challenge.shots_to_beat});
}

Route Router::to(Close /*unused*/, Effects& /*effects*/) {
    return {};
}

Route Router::to(Open page, Effects& /*effects*/) {
    switch (page) {
        case Open::settings: return Route::open(settings_card(session_));
        case Open::handicap:
            return Route::open(handicap_card(session_, session_.seeds, session_.next_game));
        case Open::help: return Route::open(help_scene(session_, session_.next_game.rules));
        case Open::presets: return Route::open(presets_scene(session_, session_.next_game));
        case Open::custom_rules:
            return Route::open(custom_rules_scene(session_, session_.next_game));
        case Open::modes: return Route::open(modes_scene(session_, session_.next_game));
        case Open::workshop: return Route::open(workshop_door(session_, session_.next_game));
        case Open::logbook: return Route::open(logbook_scene(session_, session_.user_data, true));
        case Open::players:
            return Route::open(
                players_scene(session_, session_.user_data,
                              {[this](const std::string& key) { session_.choose_player(key); },
                               [this] { session_.remove_player(); }}));

        case Open::pair:
            return Route::open(pair_card(session_, session_.user_data, session_.next_game));
        case Open::academy:
            return Route::open(academy_scene(session_, session_.user_data.players()));
        case Open::daily: return Route::open(daily_scene(session_, session_.user_data.players()));
        case Open::career: return Route::open(logbook_scene(session_, session_.user_data, false));
        case Open::friends:
            return Route::open(friends_scene(session_, session_.user_data, session_.next_game));
        case Open::friends_games: return Route::open(games_scene(session_, session_.user_data));
        case Open::overdue: return Route::open(friends_.value().overdue_scene());
        case Open::server: break;
    }
    return Route::open(server_card(session_));
}

Route Router::to(MainMenu leaving, Effects& effects) {
    const Strings& strings = session_.strings();
    if (leaving.loses_placed_ships && friends_) {
        const auto end = [](Effects& then) {
            then.report(ToFriend::leave);
            then.report(MainMenu{});
        };
        return to(Choice{strings.tr("Leave this game?"),
                         {{strings.tr("Keep for later"), reporting(MainMenu{})},
                          {strings.tr("End it for both"), end}}},
                  effects);
    }
    if (leaving.loses_placed_ships) {
        return to(Question{strings.tr("Back to the menu?"),
                           strings.tr("The ships that have been placed will be cleared."),
                           strings.tr("Clear"), reporting(MainMenu{})},
                  effects);
    }
    leave_game();
    to_replace_.reset();
    starter_.reset();
    return Route::go(menu_scene(session_, session_.user_data, session_.next_game));
}

Route Router::to(Question question, Effects& /*effects*/) {
    return Route::open(question_card(session_, std::move(question)));
}

Route Router::to(Choice choice, Effects& /*effects*/) {
    return Route::open(list_card(session_, std::move(choice)));
}

Route Router::to(AskName ask, Effects& /*effects*/) {
    return Route::open(profile_card(session_, session_.user_data, std::move(ask)));
}

Route Router::to(Practise practise, Effects& /*effects*/) {
    return Route::open(
        drill_scene(session_, session_.user_data, session_.seeds, std::move(practise.positions)));
}

Route Router::to(PickDay errand, Effects& /*effects*/) {
    return Route::open(calendar_scene(session_, session_.user_data.players(), std::move(errand)));
}

Route Router::to(StartLesson lesson, Effects& effects) {
    effects.play(Sound::page);
    return Route::open(
        lesson_scene(session_, session_.user_data.players(), session_.seeds, lesson.index));
}

std::optional<Route> Router::ask_before_replacing(const game::Scenario& scenario,
                                                  const SceneOutcome& step) {
    store::UserData& data = session_.user_data;
    const std::optional<game::SavedGame> saved =
        data.saves().load(scenario.player.value_or(data.players().key()));
    if (!saved || saved == to_replace_) {
        to_replace_ = saved;
        return std::nullopt;
    }
    const Strings& strings = session_.strings();
    const auto agree = [this, saved, step](Effects& then) {
        to_replace_ = saved;
        then.report(step);
    };
    const std::string which = label_of(strings, saved->record);
    return Route::open(question_card(
        session_,
        {strings.tr("Start a new game?"),
         career::is_at_stake(saved->record)
             ? strings.tr(
                   "Your unfinished game ({}) will count as resigned, and lower your rating, "
                   "when the new battle begins.",
                   which)
             : strings.tr(
                   "Your unfinished game ({}) will be thrown away when the new battle begins.",
                   which),
         strings.tr("New game"), agree}));
}

Route Router::go_on_starting(Effects& effects) {
    if (ScenePtr page = start_.value().next_page(effects)) {
        return Route::go(std::move(page));
    }
    ScenePtr battle = start_->begin_battle(std::exchange(to_replace_, std::nullopt), effects);
    start_.reset();
    return Route::go(std::move(battle));
}

Route Router::to(const game::Scenario& scenario, Effects& effects) {
    if (std::optional<Route> question = ask_before_replacing(scenario, scenario)) {
        return std::move(*question);
    }
    if (const std::optional<game::Program>& program = scenario.entrants.away.program) {
        // A rematch may be of a game with another program than the chosen one.
        const bool chosen = session_.program && session_.program->name == program->name;
        return to(RunProgram{scenario, chosen ? session_.program.value().command : "", chosen},
                  effects);
    }
    return start(scenario, nullptr, effects);
}

Route Router::start(game::Scenario scenario, seats::SeatPtr program, Effects& effects) {
    leave_game();
    scenario.starter = starter_.value_or(chosen_starter(session_, scenario));
    starter_ = scenario.starter;
    session_.choose_player(scenario.player.value_or(session_.user_data.players().key()));
    start_.emplace(session_, std::move(scenario), std::move(program));
    return go_on_starting(effects);
}

Route Router::to(Ready ready, Effects& effects) {
    if (std::optional<Route> question = ask_before_replacing(start_.value().scenario(), ready)) {
        return std::move(*question);
    }
    start_->note_ready();
    return go_on_starting(effects);
}

Route Router::to(const FleetPlaced& placed, Effects& effects) {
    if (friends_) {
        friends_->place(placed.fleet);
        // The flow names the next scene; closing the only one changes nothing.
        return {};
    }
    if (std::optional<Demonstrate> what = std::exchange(demonstration_, std::nullopt)) {
        what->fleet = placed.fleet;
        demonstrated_ = {what->rules, placed.fleet};
        effects.report(std::move(*what));
        return {};
    }
    if (duel_.active()) {
        return duel_.place(placed.fleet, effects);
    }
    // Another copy of the game may have begun one meanwhile.
    if (std::optional<Route> question = ask_before_replacing(start_.value().scenario(), placed)) {
        return std::move(*question);
    }
    start_->take(placed);
    return go_on_starting(effects);
}

Route Router::resume(const game::SavedGame& saved, Effects& effects, seats::SeatPtr program) {
    if (saved.record.against<game::Program>() && !program) {
        effects.report(
            RunProgram{saved.record, session_.user_data.commands().of_game(saved.record.id)});
        return to(MainMenu{}, effects);
    }
    return Route::go(
        battle_scene(session_, session_.user_data.players(), session_.remarks,
                     session_.user_data.saves().table_for(saved, saved, std::move(program))));
}

Route Router::to(const Resume& resumed, Effects& effects) {
    effects.play(Sound::bell);
    session_.seeds.note_start(resumed.saved.record.setup.first);
    return resume(resumed.saved, effects);
}

Route Router::to(const WentOnElsewhere& game, Effects& effects) {
    const Strings& strings = session_.strings();
    if (duel_.active()) {
        effects.announce(strings.tr("This game went on in another window."));
        return duel_.after_battle(false, effects);
    }
    const std::optional<game::SavedGame> saved = session_.user_data.saves().load();
    if (saved && saved->record.id == game.id) {
        effects.announce(strings.tr("This game went on in another window."));
        return resume(*saved, effects);
    }
    effects.report(Question{
        strings.tr("Played elsewhere"),
        saved ? strings.tr("A new game has taken the place of this one in another window. "
                           "“Continue” opens it.")
              : strings.tr("This game has ended in another window. The logbook has its result, "
                           "unless a new game took its place.")});
    return to(MainMenu{}, effects);
}

Route Router::to(const Demonstrate& what, Effects& effects) {
    effects.play(Sound::page);
    if (what.fleet || !what.by_hand) {
        return Route::open(workshop_scene(session_, session_.seeds, what));
    }
    demonstration_ = what;
    PlacementScene::Brief brief{.title = session_.strings().tr("Place your fleet"),
                                .offer_favourites = true};
    if (demonstrated_ && demonstrated_->rules.places_like(what.rules)) {
        brief.start_with = demonstrated_->fleet;
    }
    return Route::open(std::make_unique<PlacementScene>(session_, session_.user_data.players(),
                                                        session_.seeds, what.rules.theirs(),
                                                        std::move(brief)));
}

Route Router::to(HundredGames what, Effects& /*effects*/) {
    return Route::open(hundred_scene(session_, session_.seeds, std::move(what)));
}

Route Router::to(Pause pause, Effects& /*effects*/) {
    return Route::open(pause_card(session_, std::move(pause)));
}

Route Router::to(const Help& help, Effects& /*effects*/) {
    return Route::open(help_scene(session_, help.rules));
}

Route Router::to(const Finished& game, Effects& effects) {
    switch (game.show) {
        case Finished::Show::result:
            if (duel_.active()) {
                return duel_.after_battle(true, effects);
            }
            return Route::go(friends_
                                 ? friends_->result_scene(effects)
                                 : game_over_scene(session_, session_.user_data, session_.next_game,
                                                   session_.remarks, game.record, effects));
        case Finished::Show::past_result:
            return Route::open(past_game_scene(session_, session_.user_data, session_.next_game,
                                               session_.remarks, game.record));
        case Finished::Show::seal:
            return Route::open(game.record.against<game::Friend>()
                                   ? signatures_card(session_, friends_
                                                                   ? friends_->latest(game.record)
                                                                   : game.record)
                                   : opened_seal_card(session_, game.record));
        case Finished::Show::challenge:
            return Route::open(challenge_to_send(session_, game.record));
        case Finished::Show::why:
            return Route::open(why_card(session_, session_.user_data.players(), game.analysis));
        case Finished::Show::review: break;
    }
    effects.play(Sound::page);
    return Route::open(review_scene(
        session_, session_.user_data.players(),
        game.analysis ? game.analysis : std::make_shared<Analysis>(session_, game.record)));
}

Route Router::to(ExplainSeal seal, Effects& /*effects*/) {
    return Route::open(closed_seal_card(session_, std::move(seal.digest)));
}

Route Router::to(const JudgeFleet& judged, Effects& /*effects*/) {
    return Route::open(verdict_card(session_, judged.rules, judged.fleet, judged.memory));
}

}  // namespace seabattle::ui
