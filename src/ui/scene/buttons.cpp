#include "ui/scene/buttons.hpp"

#include <algorithm>
#include <array>

#include "ui/text/rule_words.hpp"

namespace seabattle::ui {
namespace {

std::string name_of(const Strings& strings, Pace pace) {
    switch (pace) {
        case Pace::slow: return strings.tr("slow");
        case Pace::normal: return strings.tr("normal");
        case Pace::fast: return strings.tr("fast");
        case Pace::instant: break;
    }
    return strings.tr("instant");
}

}  // namespace

Control cancel_button(const Strings& strings) {
    return {.id = "cancel",
            .label = strings.tr("Cancel"),
            .shortcut = Command::back,
            .press = &Effects::close};
}

Control done_button(const Strings& strings) {
    return {.id = "done",
            .kind = Control::Kind::primary,
            .label = strings.tr("Done"),
            .shortcut = Command::back,
            .press = &Effects::close};
}

Control copy_button(const Strings& strings, std::string text, bool& copied) {
    const char* const icon = copied ? "tick" : "icon-copy";
    return {.id = "copy",
            .label = copied ? strings.tr("Copied") : strings.tr("Copy"),
            .icon = icon,
            .press = [text = std::move(text), &copied](Effects& effects) {
                effects.copy(text);
                copied = true;
            }};
}

Control paste_button(const Strings& strings, TextField& field) {
    return {.id = "paste",
            .label = strings.tr("Paste"),
            .icon = "icon-paste",
            .press = [&field](Effects& effects) {
                field.set("");
                effects.paste();
            }};
}

Control back_button(const Session& session) {
    return {.id = "back",
            .label = session.strings().tr("Back"),
            .icon = "icon-left",
            .shortcut = Command::back,
            .press = &Effects::close};
}

Control settings_button(const Session& session) {
    return {.id = "settings",
            .label = session.strings().tr("Settings"),
            .icon = "icon-gear",
            .press = reporting(Open::settings)};
}

Control help_button(const Session& session) {
    return {.id = "help",
            .label = session.strings().tr("How to play"),
            .icon = "icon-book",
            .press = reporting(Open::help)};
}

Control rules_button(const Session& session) {
    const Strings& strings = session.strings();
    return {.id = "rules",
            .label = strings.tr("Rules: {}", name_of(strings, session.next_game.rules)),
            .icon = "icon-pencil",
            .press = reporting(Open::presets)};
}

Control language_choice(Session& session) {
    return {.id = "language",
            .kind = Control::Kind::choice,
            .label = session.strings().tr("Language"),
            .value = session.strings().language().own_name,
            .step = [&session](int delta) {
                session.settings.language =
                    cycled(session.translations.codes(), session.strings().language().code, delta);
            }};
}

Control pace_choice(const Session& session, Pace& pace) {
    return {.id = "pace",
            .kind = Control::Kind::choice,
            .label = session.strings().tr("Animation"),
            .value = name_of(session.strings(), pace),
            .step = [&pace](int delta) {
                pace = cycled(std::array{Pace::slow, Pace::normal, Pace::fast, Pace::instant}, pace,
                              delta);
            }};
}

}  // namespace seabattle::ui
