#pragma once

#include "game/view.hpp"
#include "ui/kit/widgets/control.hpp"
#include "ui/scene/ambient.hpp"

namespace seabattle::ui {

/// A control for board_node(), whose cells tell in words what the view shows. The ambient state and
/// the view must outlive it.
Control board_control(std::string id, std::string name, const Ambient& ambient,
                      const game::BoardView& view, std::optional<Cell> cursor);

/// "cruiser ×2, boat ×1"
std::string ships_in_words(const Strings& strings, const std::vector<Length>& ships);

}  // namespace seabattle::ui
