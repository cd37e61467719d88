#pragma once

#include <optional>
#include <string>
#include <utility>

#include "game/seed_source.hpp"
#include "store/user_data.hpp"
#include "ui/friends/network.hpp"
#include "ui/scene/ambient.hpp"
#include "ui/text/remarks.hpp"

namespace seabattle::ui {

/// Settings given on the command line. They hold for one run, and are not kept.
struct Overrides {
    std::optional<ai::Level> level;
    std::optional<Rules> rules;
    std::optional<std::string> language;
    /// Of a program to play against.
    std::optional<std::string> command;
};

/// One run of the game. The stage and the router deal its parts out, and no scene sees it whole.
struct Session : Ambient {
    Session(Ambient ambient, game::SeedSource source, store::UserData data, Overrides given = {});

    game::SeedSource seeds;
    store::UserData user_data;
    Overrides overrides;
    /// Scenes change it, like the settings.
    career::NextGame next_game;
    Network network;
    RemarkPicker remarks{seeds.draw("remarks")};

    /// Keeps what scenes have changed, and takes in what the user data has learned of other copies'
    /// changes.
    void save_settings();
    /// True if another copy of the game has changed anything.
    bool catch_up();
    void choose_player(const std::string& key);
    /// The current one.
    void remove_player();
    /// A line on those of these rules that are new to the current player, who has then met them.
    std::string introduce(const Rules& rules);

private:
    void keep_changes();
    void take_stored();

    /// The settings and the next game, as they were last taken from the user data.
    std::pair<Settings, career::NextGame> unchanged_;
};

}  // namespace seabattle::ui
