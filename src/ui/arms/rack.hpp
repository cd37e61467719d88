#pragma once

#include <functional>

#include "rules/arms.hpp"
#include "ui/arms/weapon_hand.hpp"
#include "ui/kit/layout/node.hpp"
#include "ui/scene/ambient.hpp"

namespace seabattle::ui {

/// One side's weapons, each with its ship and its charges.
struct Rack {
    /// What that side knows of the other's board, and the ships that it began with.
    Observation seen;
    std::vector<Length> fleet;
    Arms arms;
    Colour colour = Colour::ink;
    /// Of a person who may pick a weapon now. It must outlive the node.
    WeaponHand* hand = nullptr;
    /// After the hand has changed.
    Action changed;
};

/// Five places, in a column or a row: the weapons, and the button that turns one.
lay::Nodes rack_places(const Ambient& ambient, const Rack& rack);

/// The same in small, for a line of a caption.
lay::Node rack_strip(const Rack& rack);

}  // namespace seabattle::ui
