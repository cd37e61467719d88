#pragma once

#include "play/view.hpp"
#include "ui/scene/session.hpp"
#include "ui/widgets/control.hpp"

namespace seabattle::ui {

/// A board as a control, whose cells tell in words what the view shows. The session and the view
/// must outlive it.
Control board_control(std::string id, std::string name, const Session& session,
                      const BoardLayout& layout, const play::BoardView& view,
                      std::optional<Cell> cursor);

/// "cruiser ×2, boat ×1"
std::string ships_in_words(const Strings& strings, const std::vector<Length>& ships);

}  // namespace seabattle::ui
