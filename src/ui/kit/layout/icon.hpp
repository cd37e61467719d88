#pragma once

#include <string>
#include <utility>

#include "ui/kit/layout/node.hpp"

namespace seabattle::ui::lay {

/// A square picture of one size.
inline Node icon(std::string sprite, float side, Colour colour = Colour::ink) {
    return picture(std::move(sprite), 1, colour).size(side, side);
}

}  // namespace seabattle::ui::lay
