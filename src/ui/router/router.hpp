#pragma once

#include <optional>

#include "ui/router/game_start.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Decides which scene each outcome leads to. No scene knows another.
class Router {
public:
    /// The session must outlive it.
    explicit Router(Session& session) : session_(session) {}

    Route route(SceneOutcome outcome, Effects& effects);

private:
    static Route to(Close /*unused*/, Effects& effects);
    Route to(Open page, Effects& effects);
    Route to(MainMenu leaving, Effects& effects);
    Route to(Question question, Effects& effects);
    Route to(Choice choice, Effects& effects);
    Route to(AskName ask, Effects& effects);
    Route to(const play::Scenario& scenario, Effects& effects);
    Route to(Ready /*unused*/, Effects& effects);
    Route to(const FleetPlaced& placed, Effects& effects);
    Route to(Resume resumed, Effects& effects);
    Route to(Pause pause, Effects& effects);
    Route to(const Finished& game, Effects& effects);
    Route to(ExplainSeal seal, Effects& effects);
    Route to(const JudgeFleet& judged, Effects& effects);
    Route to(const ChallengeLink& link, Effects& effects);

    Session& session_;
    std::optional<GameStart> start_;
    /// The player has agreed to lose the unfinished game to the next one that starts.
    bool may_replace_game_ = false;
};

}  // namespace seabattle::ui
