#pragma once

#include <optional>

#include "ui/scene/ambient.hpp"

namespace seabattle::ui {

/// The server that the page came from, or else the one in the settings.
inline std::optional<net::Url> usual_server(const Ambient& ambient) {
    try {
        return net::parse_url(ambient.platform.page_address.value_or(ambient.settings.server));
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

}  // namespace seabattle::ui
