#pragma once

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// A card that asks before something is lost. Enter and Esc both keep it.
ScenePtr question_card(Ambient& ambient, Question question);

}  // namespace seabattle::ui
