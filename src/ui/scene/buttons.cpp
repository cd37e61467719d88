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

Control back_button(const Strings& strings) {
    return {.id = "back",
            .label = strings.tr("Back"),
            .icon = "icon-left",
            .shortcut = Command::back,
            .press = &Effects::close};
}

Control main_back_button(const Strings& strings) {
    Control back = back_button(strings);
    back.kind = Control::Kind::primary;
    return back;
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

Control share_button(const Strings& strings, std::string text) {
    return {.id = "share",
            .label = strings.tr("Send"),
            .icon = "icon-speech",
            .selected = true,
            .press = [text = std::move(text)](Effects& effects) { effects.share_text(text); }};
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

Control settings_button(const Ambient& ambient) {
    return {.id = "settings",
            .label = ambient.strings().tr("Settings"),
            .icon = "icon-gear",
            .press = reporting(Open::settings)};
}

Control help_button(const Ambient& ambient) {
    return {.id = "help",
            .label = ambient.strings().tr("How to play"),
            .icon = "icon-book",
            .press = reporting(Open::help)};
}

Control rules_button(const Ambient& ambient, const Rules& rules) {
    const Strings& strings = ambient.strings();
    return {.id = "rules",
            .label = strings.tr("Rules: {}", name_of(strings, rules)),
            .icon = "icon-pencil",
            .press = reporting(Open::presets)};
}

Control pace_choice(const Ambient& ambient, Pace& pace) {
    return {.id = "pace",
            .kind = Control::Kind::choice,
            .label = ambient.strings().tr("Animation"),
            .value = name_of(ambient.strings(), pace),
            .step = [&pace](int delta) {
                pace = cycled(std::array{Pace::slow, Pace::normal, Pace::fast, Pace::instant}, pace,
                              delta);
            }};
}

}  // namespace seabattle::ui
