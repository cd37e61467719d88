#pragma once

#include <functional>
#include <optional>
#include <string>

#include "ai/memory.hpp"
#include "ui/placement/fleet_editor.hpp"
#include "ui/placement/placement_layout.hpp"
#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// One person places a fleet. Its input is in placement_scene.cpp, a finger's gestures in
/// placement_touch.cpp, its picture in placement_drawing.cpp and its words in placement_words.cpp.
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
        /// and
        /// takes over at the end.
        std::function<Coaching(const CellSet& decks)> coach;
        Action solved;
        Action done;
    };

    PlacementScene(Session& session, const Rules& rules, Brief brief);

    [[nodiscard]] std::string_view name() const override { return "placement"; }
    Controls controls() override;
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

    [[nodiscard]] PlacementLayout layout() const;
    [[nodiscard]] std::optional<Coaching> coaching() const;
    Control turn_button(const Box& box);
    Control clear_button(const Box& box);
    void clear_board();
    void point_at(Point point);
    void press(Point point, Effects& effects);
    void release(Point point, Effects& effects);
    void follow_finger(const Pointer& pointer, Effects& effects);
    void carry(Point finger);
    void tap(Point point, bool picked_up, Effects& effects);
    void turn_last();
    bool steer(Command command, Effects& effects);
    Control board(const BoardLayout& layout);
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
    [[nodiscard]] Text advice(const Box& box) const;
    void draw_dock(Frame& frame, const PlacementLayout& places) const;
    void draw_hand(Frame& frame, const PlacementLayout& places) const;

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
