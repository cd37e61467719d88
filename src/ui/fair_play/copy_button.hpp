#pragma once

#include <string>
#include <utility>

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Puts text on the clipboard, and then says that it has. `copied` must outlive the control.
inline Control copy_button(const Strings& strings, const Box& box, std::string text, bool& copied) {
    return {.id = "copy",
            .box = box,
            .label = copied ? strings.tr("Copied") : strings.tr("Copy"),
            .icon = copied ? "tick" : "icon-copy",
            .press = [text = std::move(text), &copied](Effects& effects) {
                effects.copy(text);
                copied = true;
            }};
}

}  // namespace seabattle::ui
