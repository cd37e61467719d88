#include "ui/scene/session.hpp"

namespace seabattle::ui {

const Strings& Session::strings() const {
    return translations.in(settings.language.empty() ? system_language : settings.language);
}

Settings Session::starting_settings() const {
    Settings start = user_data.settings();
    start.level = overrides.level.value_or(start.level);
    start.rules = overrides.rules.value_or(start.rules);
    start.language = overrides.language.value_or(start.language);
    return start;
}

void Session::save_settings() {
    Settings kept = settings;
    const auto leave_out = [&](auto& given, auto field) {
        if (given == settings.*field) {
            kept.*field = user_data.settings().*field;
        } else {
            given.reset();
        }
    };
    leave_out(overrides.level, &Settings::level);
    leave_out(overrides.rules, &Settings::rules);
    leave_out(overrides.language, &Settings::language);
    user_data.save_settings(kept);
}

}  // namespace seabattle::ui
