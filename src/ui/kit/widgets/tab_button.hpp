#pragma once

#include <string>
#include <utility>

#include "ui/kit/widgets/control.hpp"

namespace seabattle::ui {

/// Sets `open` to `tab`. `open` must outlive the control.
template <typename Tab>
Control tab_button(const std::string& id, const std::string& label, Tab& open, Tab tab) {
    return {.id = id, .label = label, .selected = open == tab, .press = [&open, tab](Effects&) {
                open = tab;
            }};
}

}  // namespace seabattle::ui
