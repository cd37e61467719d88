#pragma once

#include <optional>

#include "ui/router/duel_flow.hpp"
#include "ui/router/friend_flow.hpp"
#include "ui/router/game_start.hpp"
#include "ui/router/session.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Decides which scene each outcome leads to. No scene knows another.
class Router {
public:
    /// The session must outlive it.
    explicit Router(Session& session) : session_(session) {}

    Route route(SceneOutcome outcome, Effects& effects);
    /// The menu, or the game with a friend that was cut off.
    Route first_route(Effects& effects);

    /// For a page's address to end in, so that a reload comes back to this game. It may be empty.
    [[nodiscard]] std::string fragment() const;

    /// The game with a friend that is under way, if one is.
    [[nodiscard]] std::optional<FriendFlow>& friends() { return friends_; }
    [[nodiscard]] const std::optional<FriendFlow>& friends() const { return friends_; }

private:
    static Route to(Close /*unused*/, Effects& effects);
    Route to(Open page, Effects& effects);
    Route to(MainMenu leaving, Effects& effects);
    Route to(Question question, Effects& effects);
    Route to(Choice choice, Effects& effects);
    Route to(ToFriend step, Effects& effects);
    Route to(DropFriend dropped, Effects& effects);
    Route to(online::Phrase phrase, Effects& effects);
    Route to(AskName ask, Effects& effects);
    Route to(Practise practise, Effects& effects);
    Route to(PickDay errand, Effects& effects);
    Route to(StartLesson lesson, Effects& effects);
    Route to(const game::Scenario& scenario, Effects& effects);
    Route to(Ready ready, Effects& effects);
    Route to(const FleetPlaced& placed, Effects& effects);
    Route to(const Resume& resumed, Effects& effects);
    Route to(const WentOnElsewhere& game, Effects& effects);
    Route to(const MeetFriend& meeting, Effects& effects);
    Route to(const ResumeFriend& resumed, Effects& effects);
    Route to(Pause pause, Effects& effects);
    Route to(const Help& help, Effects& effects);
    Route to(const Finished& game, Effects& effects);
    Route to(ExplainSeal seal, Effects& effects);
    Route to(const JudgeFleet& judged, Effects& effects);
    Route to(const OpenLink& link, Effects& effects);
    Route to(const Demonstrate& what, Effects& effects);
    Route to(HundredGames what, Effects& effects);
    Route to(RunProgram run, Effects& effects);
    Route to(const ProgramReady& ready, Effects& effects);
    Route to(ProgramFailed failure, Effects& effects);
    Route to(NewDuel duel, Effects& effects);
    Route to(const TakeDuel& link, Effects& effects);
    Route to(const ToDuel& step, Effects& effects);

    /// A question, if going on with this step of a new game would throw away an unfinished one that
    /// the player has not agreed to lose.
    std::optional<Route> ask_before_replacing(const game::Scenario& scenario,
                                              const SceneOutcome& step);
    Route go_on_starting(Effects& effects);
    Route start(game::Scenario scenario, seats::SeatPtr program, Effects& effects);
    /// A game against a program that has no seat yet first asks for its command.
    Route resume(const game::SavedGame& saved, Effects& effects, seats::SeatPtr program = nullptr);
    /// A card, the first time that a player with no name is about to meet a friend.
    std::optional<Route> ask_name_before(const SceneOutcome& step);
    Route play_friend(const online::FriendGame& game, Effects& effects, std::string typed = {});
    /// Whatever game is being set up or played.
    void leave_game();
    void leave_friend();

    Session& session_;
    std::optional<GameStart> start_;
    /// Of the games since the menu was left. Two people keep the choice of whoever seated them.
    std::optional<game::Starter> starter_;
    std::optional<FriendFlow> friends_;
    /// It waits for the fleet that is being placed.
    std::optional<Demonstrate> demonstration_;
    /// The last that was, to be tried on another level.
    std::optional<career::Favourite> demonstrated_;
    DuelFlow duel_{session_};
    bool asked_name_ = false;
    /// The unfinished game that the player has agreed to lose to the one that is starting.
    std::optional<game::SavedGame> to_replace_;
};

}  // namespace seabattle::ui
