#pragma once

#include "play/game.hpp"
#include "ui/battle/cast.hpp"
#include "ui/scene.hpp"

namespace seabattle::ui {

/// A finished game, with both fleets in full view.
class GameOverScene final : public Scene {
public:
    GameOverScene(Session& session, play::Game game);

    [[nodiscard]] std::string_view name() const override { return "game over"; }
    Controls controls() override;
    void draw(Frame& frame, Seconds ahead) const override;

private:
    [[nodiscard]] std::string verdict() const;

    play::Game game_;
    Cast cast_;
    Side winner_;
};

/// Goes to the scene, with a fanfare or a lament.
void show_game_over(Session& session, const play::Game& game, Effects& effects);

}  // namespace seabattle::ui
