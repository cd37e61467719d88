#pragma once

#include <optional>
#include <string>
#include <variant>

#include "seats/table.hpp"
#include "store/players.hpp"
#include "ui/arms/rack.hpp"
#include "ui/battle/aiming.hpp"
#include "ui/battle/answering.hpp"
#include "ui/battle/commentary.hpp"
#include "ui/battle/friend_panel.hpp"
#include "ui/battle/naming.hpp"
#include "ui/battle/persona.hpp"
#include "ui/battle/playback.hpp"
#include "ui/battle/watching.hpp"
#include "ui/board/coordinates.hpp"
#include "ui/text/participants.hpp"
#include "ui/text/remarks.hpp"

namespace seabattle::ui {

/// Shows a table, whoever sits at it. The table may be ahead; the scene plays its volleys back one
/// by one, and lets a person act once it has caught up. Its clock is in battle_scene.cpp, its
/// buttons in battle_controls.cpp, aiming and firing in battle_input.cpp, its weapons in
/// battle_arms.cpp, its screen in battle_view.cpp, its words in battle_words.cpp and what goes on
/// its boards in battle_drawing.cpp.
class BattleScene final : public Scene {
public:
    /// With the panel of a game over the network.
    BattleScene(Ambient& ambient, store::Players& household, RemarkPicker& remarks,
                std::shared_ptr<seats::Table> table, std::shared_ptr<FriendPanel> panel = nullptr);

    [[nodiscard]] std::string_view name() const override { return "battle"; }
    lay::Node view() override;
    bool obey(Command command, Effects& effects) override;
    void follow(const Pointer& pointer, Effects& effects) override;
    void tick(Effects& effects) override;
    [[nodiscard]] bool only_animated() const override { return only_animated_; }
    void draw(Frame& frame, Seconds ahead) const override;
    bool narrate(Effects& effects) override;
    void catch_up(Effects& effects) override;
    void uncovered() override { told_fault_ = false; }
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
    using Mode = std::variant<Waiting, OnTurn, Answering, Naming, Watching>;
    /// What the finger that is down has done so far.
    enum class Gesture : std::uint8_t { none, tap, slide };

    [[nodiscard]] const game::Game& game() const { return table_->game(); }
    [[nodiscard]] BoardSize size_of(Side owner) const { return game().rules_at(owner).size; }
    [[nodiscard]] Coordinates coordinates_of(Side owner) const {
        return {ambient(), size_of(owner)};
    }
    /// As it was last laid out.
    [[nodiscard]] BoardLayout squares(Side owner) const;
    /// The side whose board is the large one, on a tall or a low page.
    [[nodiscard]] Side under_fire() const;
    [[nodiscard]] Pace pace() const;
    /// Once only one-deckers are left to find: one shot in so many will hit.
    [[nodiscard]] std::optional<int> blind_odds(Side shooter) const;
    /// Both sides' such odds, once both have them.
    [[nodiscard]] std::string race() const;
    /// How many times faster than normal the shots are shown now.
    [[nodiscard]] float speed() const;
    /// A resignation to a friend has ended the game here, though it counts only once they have it.
    [[nodiscard]] bool ended() const {
        return game().ended() || (friend_ && friend_->status().resigned);
    }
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

    /// Of a program that has stopped playing, if the player has yet to be told.
    [[nodiscard]] std::optional<seats::ProgramFault> new_fault() const;
    void tell_fault(Effects& effects);
    void update_mode(Effects& effects);
    void show_next_volley();
    void update_persona();
    bool steer(Command command, Effects& effects);
    void follow_finger(const Pointer& pointer, Effects& effects);
    void press(std::optional<Cell> cell, bool on_own_board, Effects& effects);
    void complain(std::string reason, Effects& effects);
    void trigger(std::optional<Cell> cell, bool pressed, Effects& effects);
    void fire();
    void pencil(Effects& effects);
    void take_back_to(std::size_t answers);
    void take_back_naming();

    /// As far as the screen has got.
    [[nodiscard]] Arms arms_shown(Side side) const;
    [[nodiscard]] Rack rack_of(Side side);
    /// In a column beside its board on a wide page, and else in a row. Nothing without weapons.
    lay::Node rack(Side side);
    /// The strike that is laid, and waits to be confirmed.
    [[nodiscard]] std::optional<Strike> ready_strike() const;
    void lay_weapon(Cell cell, Effects& effects);
    void tell_weapon(Effects& effects);
    /// What to do with the weapon in hand.
    [[nodiscard]] std::string weapon_coaching() const;

    static const char* board_id(Side owner) {
        return owner == Side::home ? "home-board" : "away-board";
    }
    Control board(Side owner);
    /// What the aimer has added to a cell, in words.
    [[nodiscard]] std::string marks_on(Cell cell) const;
    lay::Node toolbar();
    /// Of a person who is to answer or to name; otherwise nothing.
    lay::Node duty_buttons();
    lay::Node menu_button();
    Control fire_button();
    /// Asks first, if the help would take the game off the rating.
    Action helping(std::string question, std::string yes, std::function<void()> help);
    [[nodiscard]] bool offers_fire_button() const;
    [[nodiscard]] Pause pause();

    [[nodiscard]] std::string headline() const;
    [[nodiscard]] std::string remark() const;
    /// In a game over the network.
    [[nodiscard]] std::string friend_news() const;
    /// Of the decks that the last shooter has had to name.
    [[nodiscard]] std::string naming_news() const;
    /// How to fire with the device in use.
    [[nodiscard]] std::string coaching() const;
    /// Of a cell that is not blank.
    [[nodiscard]] std::string why_not_at(Cell cell, Side shooter) const;
    /// A hint's reason, or the grade of a shot in practice.
    [[nodiscard]] std::string advice() const;

    [[nodiscard]] Colour turn_colour() const;

    lay::Node wide_view();
    lay::Node tall_view();
    lay::Node low_view();
    lay::Node top_bar();
    /// The headline, or on a tall or a low page the button that fires.
    lay::Node banner(float height);
    lay::Node large_board(Side owner, float caption_height, float list_height);
    lay::Node small_board(Side owner, float side, bool with_list);
    /// Beside the small board: the panels and the talk, or the answers.
    lay::Node sidebar(float height, float panel_height);
    [[nodiscard]] lay::Node side_panel(Side shooter, float height) const;
    [[nodiscard]] lay::Node talk(float height) const;

    /// Whether a person here is to fire at this board.
    [[nodiscard]] bool aimed_at(Side owner) const;
    lay::Node grid(Side owner, bool labelled);
    void draw_side(Frame& frame, Side owner, Seconds ahead) const;

    RemarkPicker& remarks_;
    std::shared_ptr<seats::Table> table_;
    Participants players_;
    Playback playback_;
    BySide<Aiming> aims_;
    Mode mode_;
    std::shared_ptr<FriendPanel> friend_;
    /// Of a computer that plays a person.
    std::optional<Persona> persona_;
    /// Its remark has yet to be announced.
    bool remark_is_new_ = false;
    bool only_animated_ = false;
    bool told_fault_ = false;
    Commentary commentary_{playback_.landed().size()};
    Gesture gesture_ = Gesture::none;

    /// Why the last shot was refused.
    std::string complaint_;
};

ScenePtr battle_scene(Ambient& ambient, store::Players& household, RemarkPicker& remarks,
                      std::shared_ptr<seats::Table> table,
                      std::shared_ptr<FriendPanel> panel = nullptr);

}  // namespace seabattle::ui
