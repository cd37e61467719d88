#pragma once

#include "ui/kit/layout/text_field.hpp"
#include "ui/outcomes/outcome.hpp"
#include "ui/scene/scene.hpp"

// The controls that several scenes have.
namespace seabattle::ui {

/// The one way to leave a page or a card. It closes the scene.
Control back_button(const Strings& strings);
/// The same as the main button, where there is nothing else to do.
Control main_back_button(const Strings& strings);
/// Puts text on the clipboard, and then says that it has. `copied` must outlive the control.
Control copy_button(const Strings& strings, std::string text, bool& copied);
/// Hands text to the share sheet.
Control share_button(const Strings& strings, std::string text);
/// Puts the clipboard's text in place of the field's. The field must outlive the control.
Control paste_button(const Strings& strings, TextField& field);

Control settings_button(const Ambient& ambient);
Control help_button(const Ambient& ambient);
/// Names the chosen rules, and opens the page of presets.
Control rules_button(const Ambient& ambient, const Rules& rules);

/// The pace must outlive the control.
Control pace_choice(const Ambient& ambient, Pace& pace);

}  // namespace seabattle::ui
