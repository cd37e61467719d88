#pragma once

#include <optional>
#include <string>
#include <vector>

#include "os/task.hpp"
#include "ui/battle/assistant.hpp"
#include "ui/battle/cast.hpp"
#include "ui/battle/gunsight.hpp"
#include "ui/battle/kept_game.hpp"
#include "ui/battle/paper_call.hpp"
#include "ui/battle/playback.hpp"
#include "ui/battle/watch_remote.hpp"

namespace seabattle::ui {

/// A game in progress, between any two of people and computers. Its moves are in battle_scene.cpp,
/// its buttons in battle_controls.cpp and its picture in battle_drawing.cpp.
class BattleScene final : public Scene {
public:
    BattleScene(Session& session, store::SavedGame saved);

    [[nodiscard]] std::string_view name() const override { return "battle"; }
    Controls controls() override;
    void handle(const Input& input, Effects& effects) override;
    void tick(Effects& effects) override;
    void draw(Frame& frame, Seconds ahead) const override;
    [[nodiscard]] bool moving() const override;
    [[nodiscard]] bool steers() const override { return !cast_.only_computers() && !call_; }

private:
    [[nodiscard]] const play::Game& game() const { return kept_.game(); }
    /// The side that the screen says is to move; the referee may be ahead of it.
    [[nodiscard]] Side shown_turn() const;
    /// The person whose sight the mouse and the arrows move.
    [[nodiscard]] Side aimer() const;
    /// What this side knows, as far as the screen has got.
    [[nodiscard]] const Observation& shown_to(Side shooter) const;
    /// The cells that this side may fire at.
    [[nodiscard]] CellSet blank_cells(Side shooter) const;
    [[nodiscard]] int salvo_size() const;

    void point_at(Point point);
    void handle_key(Key key, Effects& effects);
    void trigger(std::optional<Cell> cell, Effects& effects);
    void fire_salvo();
    void pencil(Effects& effects);
    void move_computer(Effects& effects);
    void answer(const std::optional<Answer>& given, Effects& effects);
    void undo_answer();

    void add_help_controls(Controls& controls);
    void add_paper_controls(Controls& controls);
    void pause(Effects& effects);

    [[nodiscard]] std::string headline() const;
    [[nodiscard]] std::string remark() const;
    void draw_side(Frame& frame, Side owner, Seconds ahead) const;

    KeptGame kept_;
    Cast cast_;
    BySide<BoardLayout> boards_;
    Playback playback_;
    BySide<Gunsight> sights_;
    BySide<Assistant> assistants_;
    WatchRemote remote_;
    std::optional<os::Task<ai::Decision>> thinking_;
    /// While the computer waits to hear what it hit on paper.
    std::optional<PaperCall> call_;
    /// Why the last shot or answer was refused.
    std::string complaint_;
};

}  // namespace seabattle::ui
