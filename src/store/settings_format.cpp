#include <fmt/format.h>

#include "base/bad_input.hpp"
#include "base/utf8.hpp"
#include "rules/rules_notation.hpp"
#include "store/formats.hpp"
#include "store/json.hpp"
#include "store/phrases.hpp"

namespace seabattle::store {
namespace {

constexpr Format kSettingsFormat{"seabattle-settings", 3};
constexpr Keywords<Pace, 4> kPaceWords{"a pace", {"slow", "normal", "fast", "instant"}};
constexpr Keywords<Theme, 2> kThemeWords{"a theme", {"paper", "night"}};

/// The one list of the file's keys, for writing and for reading.
template <typename SomePreferences, typename Visit>
void for_each_setting(SomePreferences& preferences, const Visit& visit) {
    auto& settings = preferences.settings;
    visit("player", preferences.player);
    visit("language", settings.language);
    visit("sound", settings.sound);
    visit("music", settings.music);
    visit("pace", settings.pace, kPaceWords);
    visit("theme", settings.theme, kThemeWords);
    visit("mark_water", settings.mark_water);
    visit("remarks", settings.remarks);
    visit("word_columns", settings.word_columns);
    visit("short_columns", settings.short_columns);
    visit("window_width", settings.window.width, WindowState::kLongestSide);
    visit("window_height", settings.window.height, WindowState::kLongestSide);
    visit("maximised", settings.window.maximised);
    visit("full_screen", settings.window.full_screen);
    visit("large_text", settings.large_text);
    visit("plain_font", settings.plain_font);
    visit("high_contrast", settings.high_contrast);
    visit("less_motion", settings.less_motion);
    visit("server", settings.server, Settings::kLongestServer);
}

struct SettingWriter {
    Json& json;

    void operator()(const char* key, bool value) const { json[key] = value; }
    void operator()(const char* key, const std::string& value) const { json[key] = value; }
    void operator()(const char* key, const std::string& value, std::size_t most_bytes) const {
        // What could not be read back would cost the player all their other settings.
        json[key] = value.size() <= most_bytes && is_utf8(value) ? value : "";
    }

    void operator()(const char* key, int value, int /*most*/) const { json[key] = value; }
    void operator()(const char* key, Volume value) const { json[key] = value.steps; }
    template <typename Enum, std::size_t Count>
    void operator()(const char* key, Enum value, const Keywords<Enum, Count>& words) const {
        json[key] = words.name(value);
    }
};

struct SettingReader {
    Field root;

    /// A key that is missing keeps its default, so a release can add settings.
    template <typename Value, typename... Words>
    void operator()(const char* key, Value& value, const Words&... words) const {
        if (const std::optional<Field> field = root.find(key)) {
            read(*field, value, words...);
        }
    }

    static void read(const Field& field, bool& value) { value = field.flag(); }
    static void read(const Field& field, std::string& value) { value = field.parsed(parse_name); }
    static void read(const Field& field, std::string& value, std::size_t most_bytes) {
        value = field.parsed([most_bytes](std::string_view text) {
            if (text.size() > most_bytes) {
                throw BadInput(fmt::format("the text is longer than {} bytes", most_bytes));
            }
            return std::string{text};
        });
    }
    static void read(const Field& field, Rules& value) { value = field.parsed(parse_rules); }
    static void read(const Field& field, int& value, int most) { value = field.number(1, most); }
    static void read(const Field& field, Volume& value) {
        value.steps = field.number(0, Volume::kFull);
    }
    template <typename Enum, std::size_t Count>
    static void read(const Field& field, Enum& value, const Keywords<Enum, Count>& words) {
        value = field.keyword(words);
    }
};

Json preferences_json(const Preferences& preferences) {
    Json json = new_document(kSettingsFormat);
    for_each_setting(preferences, SettingWriter{json});
    return json;
}

Preferences preferences_from(const Json& document) {
    const SettingReader read{Field{document}};
    Preferences preferences;
    for_each_setting(preferences, read);
    if (version_of(read.root) < 3) {
        career::NextGame& shared = preferences.old_next_game.emplace();
        read("level", shared.level, ai::kLevelWords);
        read("rules", shared.rules);
        read("own_rules", shared.own_rules);
    }
    return preferences;
}

}  // namespace

std::string preferences_text(const Preferences& preferences) {
    return document_text(preferences_json(preferences));
}

Preferences parse_preferences(std::string_view text) {
    return preferences_from(parse_document(text, kSettingsFormat));
}

Preferences with_changes(const Preferences& target, const Preferences& before,
                         const Preferences& after) {
    const Json unchanged = preferences_json(before);
    const Json changed = preferences_json(after);
    Json json = preferences_json(target);
    for (auto setting = changed.begin(); setting != changed.end(); ++setting) {
        if (*setting != unchanged.at(setting.key())) {
            json[setting.key()] = *setting;
        }
    }
    return preferences_from(json);
}

}  // namespace seabattle::store
