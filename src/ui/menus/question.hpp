#pragma once

#include <string>

#include "ui/scene.hpp"

namespace seabattle::ui {

struct Question {
    std::string title;
    std::string detail;
    /// The label of the button that goes ahead.
    std::string yes;
    /// Runs after the card has closed.
    Action proceed;
};

/// A card that asks before something is lost. Enter and Esc both keep it.
ScenePtr ask(Session& session, Question question);

}  // namespace seabattle::ui
