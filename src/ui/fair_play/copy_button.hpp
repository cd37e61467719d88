#pragma once

#include <string>
#include <utility>

#include "ui/scene/scene.hpp"

namespace seabattle::ui {

/// Puts text on the clipboard, and then says that it has. `copied` must outlive the control.
inline Control copy_button(const Strings& strings, const Box& box, std::string text, bool& copied) {
    const char* const icon = copied ? "tick" : "icon-copy";
    return {.id = "copy",
            .box = box,
            .label = copied ? strings.tr("Copied") : strings.tr("Copy"),
            .icon = box.w < 4.8F ? "" : icon,
            .press = [text = std::move(text), &copied](Effects& effects) {
                effects.copy(text);
                copied = true;
            }};
}

}  // namespace seabattle::ui
