#include "ui/scene/session.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "rules/notation.hpp"

namespace seabattle::ui {

const Strings& Session::strings() const {
    return translations.in(settings.language.empty() ? system_language : settings.language);
}

Settings Session::stored_settings() const {
    Settings stored = user_data.settings().get();
    stored.language = overrides.language.value_or(stored.language);
    return stored;
}

career::NextGame Session::stored_next_game() const {
    career::NextGame stored = user_data.players().current().next_game;
    stored.level = overrides.level.value_or(stored.level);
    stored.rules = overrides.rules.value_or(stored.rules);
    return stored;
}

void Session::save_settings() {
    keep_changes();
    take_stored();
}

void Session::keep_changes() {
    if (next_game.level != unchanged.second.level) {
        overrides.level.reset();
    }
    if (next_game.rules != unchanged.second.rules) {
        overrides.rules.reset();
    }
    if (settings.language != unchanged.first.language) {
        overrides.language.reset();
    }
    user_data.settings().change(unchanged.first, settings);
    if (next_game != unchanged.second) {
        user_data.players().change([this](career::Player& player) {
            player.next_game.take_changes(unchanged.second, next_game);
        });
    }
}

void Session::take_stored() {
    unchanged = {stored_settings(), stored_next_game()};
    std::tie(settings, next_game) = unchanged;
}

bool Session::catch_up() {
    keep_changes();
    const bool changed = user_data.catch_up();
    take_stored();
    return changed;
}

void Session::choose_player(const std::string& key) {
    if (key != user_data.players().key()) {
        keep_changes();
        overrides = {.language = overrides.language};
        user_data.players().choose(key);
        take_stored();
    }
}

void Session::remove_player() {
    keep_changes();
    user_data.players().remove();
    take_stored();
}

Remark Session::next_remark(ai::Level level, Occasion occasion) {
    const auto [entry, first] = remark_turns.try_emplace({level, occasion});
    if (first) {
        // Or every run would begin with the same words.
        entry->second =
            static_cast<std::size_t>(Random{seeds.draw("remarks")}.below(int{kLinesAnOccasion}));
    }
    return {level, occasion, entry->second++};
}

}  // namespace seabattle::ui
