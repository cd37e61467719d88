#pragma once

#include <string>

#include "ui/scene.hpp"

namespace seabattle::ui {

struct Interlude {
    /// The scene's name.
    std::string_view name;
    std::string picture;
    std::string title;
    std::string text;
    /// A line of small print at the foot.
    std::string footnote;
    Action proceed;
};

/// A page between two others that shows no board, and waits until its reader is ready.
ScenePtr interlude_scene(Session& session, Interlude interlude);

}  // namespace seabattle::ui
