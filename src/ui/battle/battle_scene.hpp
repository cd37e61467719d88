#pragma once

#include <optional>
#include <string>
#include <variant>

#include "seats/table.hpp"
#include "ui/battle/aiming.hpp"
#include "ui/battle/answering.hpp"
#include "ui/battle/battle_layout.hpp"
#include "ui/battle/commentary.hpp"
#include "ui/battle/friend_panel.hpp"
#include "ui/battle/persona.hpp"
#include "ui/battle/playback.hpp"
#include "ui/battle/watching.hpp"
#include "ui/text/participants.hpp"

namespace seabattle::ui {

/// Shows a table, whoever sits at it. The table may be ahead; the scene plays its volleys back one
/// by one, and lets a person act once it has caught up. Its moves are in battle_scene.cpp, its
/// buttons in battle_controls.cpp, a finger's gestures in battle_touch.cpp and its picture in
/// battle_drawing.cpp.
class BattleScene final : public Scene {
public:
    /// With the status of a game over the network.
    BattleScene(Session& session, std::shared_ptr<seats::Table> table,
                std::shared_ptr<const online::Status> status = nullptr);

    [[nodiscard]] std::string_view name() const override { return "battle"; }
    Controls controls() override;
    bool obey(Command command, Effects& effects) override;
    void follow(const Pointer& pointer, Effects& effects) override;
    void tick(Effects& effects) override;
    void draw(Frame& frame, Seconds ahead) const override;
    bool narrate(Effects& effects) override;
    void catch_up(Effects& effects) override;
    [[nodiscard]] bool moving() const override;
    [[nodiscard]] bool working() const override { return table_->working(); }
    [[nodiscard]] bool tense() const override;
    void work() override { table_->pump(); }

private:
    /// For a seat that is not at this screen, or for a shot to land.
    struct Waiting {};
    /// It is this person's turn to fire.
    struct OnTurn {
        Side side = Side::home;
    };
    using Mode = std::variant<Waiting, OnTurn, Answering, Watching>;
    /// What the finger that is down has done so far.
    enum class Gesture : std::uint8_t { none, tap, slide };

    [[nodiscard]] const game::Game& game() const { return table_->game(); }
    [[nodiscard]] BattleLayout layout() const;
    [[nodiscard]] Pace pace() const;
    [[nodiscard]] bool caught_up() const;
    /// The side that the screen says is to move.
    [[nodiscard]] Side shown_turn() const;
    /// The person whose sight the pointer and the arrows move.
    [[nodiscard]] Side aimer() const;
    /// What this side knows, as far as the screen has got.
    [[nodiscard]] const Observation& shown_to(Side shooter) const;
    /// The cells that this side may fire at.
    [[nodiscard]] CellSet blank_cells(Side shooter) const;
    [[nodiscard]] int volley_size() const;
    /// A finger only aims, and so does a press on the small cells of a tall page.
    [[nodiscard]] bool needs_confirming() const;

    void update_mode(Effects& effects);
    void show_next_volley();
    bool steer(Command command, Effects& effects);
    void follow_finger(const Pointer& pointer, Effects& effects);
    void press(std::optional<Cell> cell, bool on_own_board, Effects& effects);
    void complain(std::string reason, Effects& effects);
    void trigger(std::optional<Cell> cell, bool pressed, Effects& effects);
    void fire();
    void pencil(Effects& effects);
    void take_back_to(std::size_t answers);

    void add_boards(Controls& controls, const BattleLayout& places);
    /// What the aimer has added to a cell, in words.
    [[nodiscard]] std::string marks_on(Cell cell) const;
    void add_tools(Controls& controls, const BattleLayout& places);
    /// Asks first, if the help would take the game off the rating.
    Action helping(std::string question, std::string yes, std::function<void()> help);
    [[nodiscard]] bool offers_fire_button() const;
    [[nodiscard]] Pause pause();

    [[nodiscard]] std::string headline() const;
    [[nodiscard]] std::string remark() const;
    /// How to fire with the device in use.
    [[nodiscard]] std::string coaching() const;
    /// A hint's reason, or the grade of a shot in practice.
    [[nodiscard]] std::string advice() const;
    void draw_talk(Frame& frame, Box log) const;
    void draw_side(Frame& frame, const BattleLayout& places, Side owner, Seconds ahead) const;

    std::shared_ptr<seats::Table> table_;
    Participants players_;
    Playback playback_;
    BySide<Aiming> aims_;
    Mode mode_;
    std::optional<FriendPanel> friend_;
    /// Of a computer that plays a person.
    std::optional<Persona> persona_;
    Commentary commentary_{playback_.landed().size()};
    Gesture gesture_ = Gesture::none;

    /// Why the last shot was refused.
    std::string complaint_;
};

ScenePtr battle_scene(Session& session, std::shared_ptr<seats::Table> table,
                      std::shared_ptr<const online::Status> status = nullptr);

}  // namespace seabattle::ui
