#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "career/daily.hpp"
#include "game/seed_source.hpp"
#include "store/user_data.hpp"
#include "ui/kit/draw/page.hpp"
#include "ui/kit/input/bindings.hpp"
#include "ui/kit/text/strings.hpp"
#include "ui/scene/network.hpp"
#include "ui/text/remarks.hpp"

namespace seabattle::ui {

using store::Pace;
using store::Settings;
using store::Theme;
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
    /// The browser can hand a file to another app.
    bool can_share = false;
};

/// What outlives a scene.
struct Session {
    Translations translations;
    game::SeedSource seeds;
    store::UserData user_data;
    /// Used until the player chooses a language.
    std::string system_language;
    Overrides overrides;
    /// Scenes change these two, and save_settings() keeps what they have changed.
    Settings settings = stored_settings();
    career::NextGame next_game = stored_next_game();
    /// The same, as they were last taken from the user data.
    std::pair<Settings, career::NextGame> unchanged{settings, next_game};
    /// As the window is now.
    Page page;
    /// The one that was used last, whose bindings the hints name.
    Device device = Device::keyboard;
    Platform platform;
    Network network;
    std::function<career::Day()> today = career::today;
    /// It times gestures.
    std::function<std::chrono::steady_clock::time_point()> now = std::chrono::steady_clock::now;
    /// For each figure that explains a result, if not as many as the rules call for. With none, a
    /// result is explained only once its review is opened.
    std::optional<int> trial_games;
    /// Which line comes next, for each occasion that has been remarked on.
    std::map<std::pair<ai::Level, Occasion>, std::size_t> remark_turns;

    [[nodiscard]] const Strings& strings() const;
    /// With the overrides.
    [[nodiscard]] Settings stored_settings() const;
    [[nodiscard]] career::NextGame stored_next_game() const;
    /// It also takes in what the user data has learned of other copies' changes.
    void save_settings();
    /// True if another copy of the game has changed anything.
    bool catch_up();
    void choose_player(const std::string& key);
    /// The current one.
    void remove_player();
    Remark next_remark(ai::Level level, Occasion occasion);

private:
    /// Writes what scenes have changed.
    void keep_changes();
    void take_stored();
};

}  // namespace seabattle::ui
