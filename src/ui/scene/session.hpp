#pragma once

#include <optional>
#include <string>

#include "play/seed_source.hpp"
#include "store/user_data.hpp"
#include "ui/draw/page.hpp"
#include "ui/input/bindings.hpp"
#include "ui/scene/network.hpp"
#include "ui/text/strings.hpp"

namespace seabattle::ui {

using store::Pace;
using store::Settings;
using store::Volume;

/// Settings given on the command line. They hold for one run, and are not kept.
struct Overrides {
    std::optional<ai::Level> level;
    std::optional<Rules> rules;
    std::optional<std::string> language;
};

/// What the game runs on.
struct Platform {
    bool can_quit = true;
    /// In a browser: the page's own address, with no query or fragment.
    std::optional<std::string> page_address;
};

/// What outlives a scene.
struct Session {
    Translations translations;
    play::SeedSource seeds;
    store::UserData user_data;
    /// Used until the player chooses a language.
    std::string system_language;
    Overrides overrides;
    Settings settings = starting_settings();
    /// As the window is now.
    Page page;
    /// The one that was used last, whose bindings the hints name.
    Device device = Device::keyboard;
    Platform platform;
    Network network;

    [[nodiscard]] const Strings& strings() const;
    [[nodiscard]] Settings starting_settings() const;
    void save_settings();
};

}  // namespace seabattle::ui
