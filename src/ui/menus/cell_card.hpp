#pragma once

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Takes the name of a cell, with the board's cursor following, and then acts on that cell. The
/// board's scene must outlive it.
ScenePtr cell_card(Ambient& ambient, Control board, std::string_view begun);

}  // namespace seabattle::ui
