#pragma once

#include <string>
#include <utility>

#include "ui/widgets/control.hpp"

namespace seabattle::ui {

/// Sets `open` to `tab`. `open` must outlive the control.
template <typename Tab>
Control tab_button(std::string id, const Box& box, std::string label, Tab& open, Tab tab) {
    return {.id = std::move(id),
            .box = box,
            .label = std::move(label),
            .selected = open == tab,
            .press = [&open, tab](Effects&) { open = tab; }};
}

}  // namespace seabattle::ui
