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

/// One person places a fleet. Its screen is in placement_view.cpp, its input in
/// placement_scene.cpp, a finger's gestures in placement_touch.cpp, its pictures in
/// placement_drawing.cpp and its words in placement_words.cpp.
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
        /// It took the ship that is in hand.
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
    Control random_button();
    Control turn_button();
    Control clear_button();
    Control start_button();
    Control leave_button();

    [[nodiscard]] BoardLayout squares() const;
    /// In the dock, one for each ship of the fleet.
    [[nodiscard]] std::vector<Box> berths() const;
    [[nodiscard]] std::optional<Coaching> coaching() const;
    void clear_board();
    void point_at(Point point);
    void press(Point point, Effects& effects);
    void release(Point point, Effects& effects);
    void follow_finger(const Pointer& pointer, Effects& effects);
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

    [[nodiscard]] std::optional<Clash> clash_in_view() const;
    [[nodiscard]] std::string reason_for(const Clash& clash) const;
    [[nodiscard]] std::string place_in_words(const Ship& ship) const;
    [[nodiscard]] std::string state_in_words() const;
    [[nodiscard]] std::string keys_in_words() const;
    [[nodiscard]] Text advice() const;
    void draw_fleet(Frame& frame, const BoardLayout& board) const;
    void draw_dock(Frame& frame, const Box& box) const;
    void draw_hand(Frame& frame) const;

    store::Players& household_;
    Brief brief_;
    FleetEditor editor_;
    /// Which berth each ship of the fleet has. Of one length, the last ships are the first to
    /// leave.
    std::vector<std::size_t> berth_of_;
    /// Its own stream, which no shooter ever sees.
    Random random_;
    /// The cell under the pointer, or the one that the arrows chose.
    std::optional<Cell> cursor_;
    /// Where a ship in hand is drawn. Empty unless a mouse is in use, or a finger drags.
    std::optional<Point> pointer_;
    /// Where the button went down, while a ship is being dragged.
    std::optional<Point> drag_start_;
    bool placed_by_hand_ = false;
    /// The last ships placed by hand that were cleared away.
    std::vector<Ship> cleared_;
    /// What went wrong with the last action.
    std::string complaint_;
    std::optional<Touch> touch_;
    /// What has been announced.
    std::vector<Ship> told_ships_;
    std::string told_state_;
};

}  // namespace seabattle::ui
