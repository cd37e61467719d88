#pragma once

#include <functional>
#include <optional>
#include <string>

#include "ai/memory.hpp"
#include "game/seed_source.hpp"
#include "store/players.hpp"
#include "ui/placement/fleet_editor.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// One person places a fleet. Its screen is in placement_view.cpp, what it does in
/// placement_scene.cpp, the mouse's and a finger's gestures in placement_pointer.cpp, its pictures
/// in placement_drawing.cpp, its line of advice in placement_advice.cpp and what a screen reader
/// hears in placement_words.cpp.
class PlacementScene final : public Scene {
public:
    struct Coaching {
        std::string words;
        /// To be shaded.
        CellSet cells;
        bool passes = false;
    };

    struct Brief {
        std::string title;
        /// Shown in place of the usual advice.
        std::string remark;
        /// The computer's commitment, if it has made one.
        std::string seal;
        /// What the opponent remembers of this player.
        ai::Memory memory;
        bool offer_favourites = false;
        bool other_fleet_placed = false;
        /// A lesson has all three: it judges the decks placed so far, hears when they first pass,
        /// and takes over at the end.
        std::function<Coaching(const CellSet& decks)> coach;
        Action solved;
        Action done;
        /// On the board when the scene opens.
        std::optional<Fleet> start_with;
    };

    PlacementScene(Ambient& ambient, store::Players& household, game::SeedSource& seeds,
                   const Rules& rules, Brief brief);

    [[nodiscard]] std::string_view name() const override { return "placement"; }
    lay::Node view() override;
    bool obey(Command command, Effects& effects) override;
    void follow(const Pointer& pointer, Effects& effects) override;
    void draw(Frame& frame, Seconds ahead) const override;
    bool narrate(Effects& effects) override;

private:
    /// What the finger that is down has done so far.
    struct Touch {
        /// It took the ship that is in hand, or began the sketch.
        bool picked_up = false;
        bool dragging = false;
    };

    lay::Node tall_view();
    lay::Node low_view();
    lay::Node wide_view();
    [[nodiscard]] lay::Node header() const;
    lay::Node board_on_page();
    [[nodiscard]] lay::Node dock(float least_height) const;
    [[nodiscard]] lay::Node advice_line(float height) const;
    [[nodiscard]] lay::Node memory_line() const;
    [[nodiscard]] lay::Node button_row(lay::Nodes buttons) const;
    lay::Node favourites();
    lay::Node keep_button(bool brief = false);
    lay::Node judge_button(bool brief = false);
    lay::Node random_button();
    Control turn_button();
    Control clear_button();
    Control start_button();
    Control leave_button();

    [[nodiscard]] BoardLayout squares() const;
    /// In the dock, one for each piece.
    [[nodiscard]] std::vector<Box> berths() const;
    [[nodiscard]] std::optional<Coaching> coaching() const;
    void clear_board();
    void point_at(Point point);
    void begin_sketch(Effects& effects);
    void refuse(std::string reason, Effects& effects);
    void lead_pen(Point point);
    void move_cursor(Step step, Effects& effects);
    void begin_gesture(Point point);
    bool pick_up_or_draw(Point point);
    void press(Point point, Effects& effects);
    void release(Point point, Effects& effects);
    void follow_finger(const Pointer& pointer, Effects& effects);
    void lift_finger(const Pointer& pointer, Effects& effects);
    void carry(Point finger);
    void tap(Point point, bool picked_up, Effects& effects);
    void turn_last();
    bool steer(Command command, Effects& effects);
    Control board();
    bool pick_up(Point point);
    void pick_up_or_drop(Effects& effects);
    bool drop(Effects& effects);
    void rotate(Effects& effects);
    void fill(Effects& effects);
    void leave(Effects& effects);

    [[nodiscard]] std::optional<Piece> preview() const;
    /// Why what is held or drawn may not lie at the cursor. Empty if it may.
    [[nodiscard]] std::string objection() const;
    [[nodiscard]] std::string reason_for(const Clash& clash, const Piece& piece) const;
    [[nodiscard]] std::string how_to_go_on() const;
    [[nodiscard]] std::string how_to_place() const;
    [[nodiscard]] std::string key_name(Command command) const;
    [[nodiscard]] std::string name_in_words(Piece::Kind kind) const;
    [[nodiscard]] std::string size_in_words(Length length) const;
    [[nodiscard]] std::string cell_in_words(Cell cell) const;
    [[nodiscard]] std::string dock_in_words() const;
    [[nodiscard]] std::string place_in_words(const CellSet& cells) const;
    [[nodiscard]] std::string hand_in_words(const FleetEditor::Held& held) const;
    [[nodiscard]] std::string state_in_words() const;
    [[nodiscard]] std::string keys_in_words() const;
    [[nodiscard]] Text advice() const;
    void draw_fleet(Frame& frame, const BoardLayout& board) const;
    void draw_dock(Frame& frame, const Box& box) const;
    void draw_hand(Frame& frame) const;
    void draw_preview(Frame& frame, const BoardLayout& board, const CellSet& cells) const;
    void draw_loose(Frame& frame, const FleetEditor::Held& held) const;

    store::Players& household_;
    Brief brief_;
    FleetEditor editor_;
    /// Which berth each piece has. Of one kind, the last are the first to leave.
    std::vector<std::size_t> berth_of_;
    /// Its own stream, which no shooter ever sees.
    Random random_;
    /// The cell under the pointer, or the one that the arrows chose.
    std::optional<Cell> cursor_;
    /// Where a ship in hand is drawn. Empty unless a mouse is in use, or a finger drags.
    std::optional<Point> pointer_;
    /// Where the button went down, while a ship is being dragged or drawn.
    std::optional<Point> drag_start_;
    bool placed_by_hand_ = false;
    /// The cells that Random has filled since the board was last cleared.
    CellSet dealt_;
    /// What was last placed by hand and then cleared away.
    std::vector<Piece> cleared_;
    /// What went wrong with the last action.
    std::string complaint_;
    std::optional<Touch> touch_;
    /// What has been announced.
    std::vector<Piece> told_pieces_;
    std::string told_state_;
};

}  // namespace seabattle::ui
