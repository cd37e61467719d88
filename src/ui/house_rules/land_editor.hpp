#pragma once

#include <optional>
#include <string>

#include "ui/house_rules/land_maps.hpp"
#include "ui/kit/layout/node.hpp"
#include "ui/scene/ambient.hpp"

namespace seabattle::ui {

/// Land that is painted on a board, or taken from a map. It must outlive its nodes.
class LandEditor {
public:
    /// The ambient state must outlive it.
    LandEditor(const Ambient& ambient, BoardSize size, const CellSet& land);

    [[nodiscard]] CellSet land() const { return painted_ & CellSet::whole(size_); }
    /// A map is drawn anew. Painted land that falls off the board is back if the board grows again.
    void resize(BoardSize size);
    /// `squares` is where the board lies.
    void follow(const Pointer& pointer, const Box& squares);
    void lift_pen() { stroke_.reset(); }

    /// Its control is called "board".
    lay::Node board();
    /// The maps, and the button that clears the board.
    lay::Node tools();
    /// How to paint with the device in use.
    [[nodiscard]] std::string advice() const;

private:
    /// It paints, unless it began on land.
    struct Stroke {
        bool paints = true;
        bool by_pointer = true;
    };

    void begin_stroke(Cell cell, bool by_pointer);
    void move_to(Cell cell);
    bool steer(Command command);
    void take(const std::optional<LandMap>& map);
    Control map_choice();

    const Ambient& ambient_;
    BoardSize size_;
    CellSet painted_;
    /// Until it is painted over.
    std::optional<LandMap> map_;
    Cell cursor_;
    std::optional<Stroke> stroke_;
};

}  // namespace seabattle::ui
