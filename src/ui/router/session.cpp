#include "ui/router/session.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "rules/notation.hpp"
#include "ui/text/rule_words.hpp"

namespace seabattle::ui {

Session::Session(Ambient ambient, game::SeedSource source, store::UserData data, Overrides given)
    : Ambient(std::move(ambient)),
      seeds(std::move(source)),
      user_data(std::move(data)),
      overrides(std::move(given)) {
    take_stored();
}

void Session::save_settings() {
    keep_changes();
    take_stored();
}

void Session::keep_changes() {
    if (next_game.level != unchanged_.second.level) {
        overrides.level.reset();
    }
    if (next_game.rules != unchanged_.second.rules) {
        overrides.rules.reset();
    }
    if (settings.language != unchanged_.first.language) {
        overrides.language.reset();
    }
    user_data.settings().change(unchanged_.first, settings);
    if (next_game != unchanged_.second) {
        user_data.players().change([this](career::Player& player) {
            player.next_game.take_changes(unchanged_.second, next_game);
        });
    }
}

void Session::take_stored() {
    settings = user_data.settings().get();
    settings.language = overrides.language.value_or(settings.language);
    next_game = user_data.players().current().next_game;
    next_game.level = overrides.level.value_or(next_game.level);
    next_game.rules = overrides.rules.value_or(next_game.rules);
    unchanged_ = {settings, next_game};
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

std::string Session::introduce(const Rules& rules) {
    std::string news = what_is_new(strings(), rules, user_data.players().current().rules_met);
    if (!news.empty()) {
        user_data.players().change([&](career::Player& player) {
            player.rules_met.merge(career::special_rules_in(rules));
        });
    }
    return news;
}

void Session::remove_player() {
    keep_changes();
    user_data.players().remove();
    take_stored();
}

}  // namespace seabattle::ui
