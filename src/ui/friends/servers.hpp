#pragma once

#include <optional>

#include "ui/scene/session.hpp"

namespace seabattle::ui {

/// The server that the page came from, or else the one in the settings.
inline std::optional<net::Url> usual_server(const Session& session) {
    try {
        return net::parse_url(session.platform.page_address.value_or(session.settings.server));
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

}  // namespace seabattle::ui
