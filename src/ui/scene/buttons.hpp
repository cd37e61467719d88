#pragma once

#include "ui/kit/widgets/text_field.hpp"
#include "ui/outcomes/outcome.hpp"
#include "ui/scene/scene.hpp"

// The controls that several scenes have.
namespace seabattle::ui {

/// Closes the scene; it is the main button, and going back presses it too.
Control done_button(const Strings& strings, const Box& box);
Control cancel_button(const Strings& strings, const Box& box);
/// Puts text on the clipboard, and then says that it has. `copied` must outlive the control.
Control copy_button(const Strings& strings, const Box& box, std::string text, bool& copied);
/// Puts the clipboard's text in place of the field's. The field must outlive the control.
Control paste_button(const Strings& strings, const Box& box, TextField& field);
/// At the bottom left of a page. It closes the scene.
Control back_button(const Session& session);

Control settings_button(const Session& session, const Box& box);
Control help_button(const Session& session, const Box& box);
/// Names the chosen rules, and opens the page of presets.
Control rules_button(const Session& session, const Box& box);

Control language_choice(Session& session, const Box& box);
/// The pace must outlive the control.
Control pace_choice(const Session& session, const Box& box, Pace& pace);

}  // namespace seabattle::ui
