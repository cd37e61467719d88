#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "career/daily.hpp"
#include "seats/program.hpp"
#include "store/settings.hpp"
#include "ui/kit/draw/frame.hpp"
#include "ui/kit/input/bindings.hpp"
#include "ui/kit/text/strings.hpp"

namespace seabattle::ui {

using store::Pace;
using store::Settings;
using store::Theme;
using store::Volume;

/// What the game runs on.
struct Platform {
    bool can_quit = true;
    /// In a browser: the page's own address, with no query or fragment.
    std::optional<std::string> page_address;
    /// The browser can hand a file to another app.
    bool can_share = false;
    /// It can be the server of a game with a friend.
    bool can_host = false;
    /// The browser can hand a text to another app.
    bool can_share_text = false;
    /// The page came from a server of games, and not from a plain host of files.
    bool page_has_server = false;
    /// Empty where no program can be started.
    seats::ProgramStarter start_program;
};

/// A program that the player has chosen in this run. No other command is started without asking.
struct ChosenProgram {
    std::string command;
    /// As it last greeted.
    std::string name;
    /// It is the opponent of the next game, and not the level.
    bool selected = false;
};

/// What is around every scene. Whatever else one needs, such as a part of the data folder, the
/// router gives it.
struct Ambient {
    Translations translations;
    /// Used until the player chooses a language.
    std::string system_language;
    Platform platform;
    /// Scenes change them, and the session keeps what they have changed.
    Settings settings;
    /// As the window is now.
    Page page;
    /// The one that was used last, whose bindings the hints name.
    Device device = Device::keyboard;
    std::function<career::Day()> today = career::today;
    /// It times gestures.
    std::function<std::chrono::steady_clock::time_point()> now = std::chrono::steady_clock::now;
    /// For each figure that explains a result, if not as many as the rules call for. With none, a
    /// result is explained only once its review is opened. With any number, a handicap's chance
    /// stays rough.
    std::optional<int> trial_games;
    std::optional<ChosenProgram> program;

    [[nodiscard]] Typography typography() const {
        return {settings.large_text, settings.plain_font};
    }
    [[nodiscard]] const Strings& strings() const {
        return translations.in(settings.language.empty() ? system_language : settings.language);
    }
};

}  // namespace seabattle::ui
