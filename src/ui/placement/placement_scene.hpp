#pragma once

#include <functional>
#include <optional>
#include <string>

#include "ui/board/board_layout.hpp"
#include "ui/placement/dockyard.hpp"
#include "ui/scene.hpp"

namespace seabattle::ui {

/// One person places a fleet, by mouse or keyboard.
class PlacementScene final : public Scene {
public:
    using Done = std::function<void(const Fleet&, Effects&)>;

    PlacementScene(Session& session, const Rules& rules, std::string title, Done done);

    [[nodiscard]] std::string_view name() const override { return "placement"; }
    Controls controls() override;
    void handle(const Input& input, Effects& effects) override;
    void draw(Frame& frame, Seconds ahead) const override;
    [[nodiscard]] bool steers() const override { return true; }

private:
    void point_at(Point point);
    void press(Point point, Effects& effects);
    void release(Point point, Effects& effects);
    void handle_key(Key key, Effects& effects);
    bool pick_up(Point point);
    void pick_up_or_drop(Effects& effects);
    bool drop(Effects& effects);
    void rotate(Effects& effects);
    void fill(Effects& effects);
    void leave(Effects& effects);

    [[nodiscard]] std::vector<Box> berths() const;
    [[nodiscard]] std::optional<Clash> clash_in_view() const;
    [[nodiscard]] std::string reason_for(const Clash& clash) const;
    void draw_dock(Frame& frame) const;
    void draw_hand(Frame& frame) const;
    void draw_advice(Frame& frame) const;

    std::string title_;
    Done done_;
    Dockyard yard_;
    BoardLayout layout_;
    /// Its own stream, which no shooter ever sees.
    Random random_;
    /// The cell under the pointer, or the one that the arrows chose.
    std::optional<Cell> cursor_;
    /// Empty while the keyboard is in use.
    std::optional<Point> pointer_;
    /// Where the button went down, while a ship is being dragged.
    std::optional<Point> drag_start_;
    /// What went wrong with the last action.
    std::string complaint_;
};

}  // namespace seabattle::ui
