#pragma once

#include <optional>
#include <string>
#include <vector>

#include "os/job.hpp"
#include "play/game.hpp"
#include "ui/battle/cast.hpp"
#include "ui/battle/gunsight.hpp"
#include "ui/battle/playback.hpp"

namespace seabattle::ui {

/// A game in progress, between any two of people and computers.
class BattleScene final : public Scene {
public:
    BattleScene(Session& session, play::Game game);

    [[nodiscard]] std::string_view name() const override { return "battle"; }
    Controls controls() override;
    void handle(const Input& input, Effects& effects) override;
    void tick(Effects& effects) override;
    void draw(Frame& frame, Seconds ahead) const override;
    [[nodiscard]] bool moving() const override;
    [[nodiscard]] bool steers() const override { return !cast_.only_computers(); }

private:
    /// The side that the screen says is to move; the referee may be ahead of it.
    [[nodiscard]] Side shown_turn() const;
    /// The person whose sight the mouse and the arrows move.
    [[nodiscard]] Side aimer() const;
    /// The cells that this side may fire at, as far as the screen has got.
    [[nodiscard]] CellSet blank_cells(Side shooter) const;

    void point_at(Point point);
    void handle_key(Key key, Effects& effects);
    void trigger(std::optional<Cell> cell, Effects& effects);
    void pencil(Effects& effects);
    void fire(const std::vector<Cell>& cells);
    void move_computer();
    void pause(Effects& effects);
    void add_watch_controls(Controls& controls);

    [[nodiscard]] std::string headline() const;
    void draw_side(Frame& frame, Side owner, Seconds ahead) const;

    play::Game game_;
    Cast cast_;
    BySide<BoardLayout> boards_;
    Playback playback_;
    BySide<Gunsight> sights_;
    std::optional<os::Job<std::vector<Cell>>> thinking_;
    /// Why the last shot was refused.
    std::string complaint_;
    /// While two computers are held, how many more moves they may make.
    std::optional<int> moves_allowed_;
};

}  // namespace seabattle::ui
