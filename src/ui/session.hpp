#pragma once

#include "play/dealer.hpp"
#include "store/settings.hpp"
#include "ui/text/strings.hpp"

namespace seabattle::ui {

using store::Pace;
using store::Settings;
using store::Volume;

/// What outlives a scene.
struct Session {
    Settings settings;
    Translations translations;
    play::Dealer dealer;

    [[nodiscard]] const Strings& strings() const { return translations.in(settings.language); }
};

}  // namespace seabattle::ui
