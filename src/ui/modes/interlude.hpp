#pragma once

#include <string>
#include <vector>

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

struct Interlude {
    /// The scene's name.
    std::string_view name;
    std::string picture;
    std::string title;
    std::string text;
    /// Drawn under the text.
    std::vector<Length> ships;
    /// To be copied onto paper.
    std::optional<BoardSize> grid;
    CellSet land;
    /// The computer's commitment, if it has made one.
    std::string seal;
    /// Leaving would lose a fleet.
    bool fleet_placed = false;
};

/// A page between two others that shows no board, and waits until its reader is ready.
ScenePtr interlude_scene(Ambient& ambient, Interlude interlude);

}  // namespace seabattle::ui
