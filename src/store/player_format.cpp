#include <algorithm>

#include "rules/notation.hpp"
#include "rules/rules_notation.hpp"
#include "store/formats.hpp"
#include "store/memory_format.hpp"
#include "store/progress_format.hpp"

namespace seabattle::store {
namespace {

constexpr Format kPlayerFormat{"seabattle-player", 3};

/// A rule of a later release is passed over.
career::SpecialRules rules_met_from(const Field& field) {
    constexpr std::size_t kMostRules = 100;
    career::SpecialRules met;
    for (const Field& word : field.items(kMostRules)) {
        if (std::ranges::count(career::kSpecialRuleWords.words, word.text()) > 0) {
            met.insert(word.keyword(career::kSpecialRuleWords));
        }
    }
    return met;
}

void read_profile(const Field& field, career::Player& player) {
    if (const std::optional<Field> called = field.find("called")) {
        player.profile.called = called->parsed(parse_name);
    }
    player.profile.picture = field["picture"].number(0, career::Profile::kPictures - 1);
    if (const std::optional<Field> level = field.find("level")) {
        player.next_game.level = level->keyword(ai::kLevelWords);
    }
    if (const std::optional<Field> rules = field.find("rules")) {
        player.next_game.rules = rules->parsed(parse_rules);
    }
    if (const std::optional<Field> rules = field.find("own_rules")) {
        player.next_game.own_rules = rules->parsed(parse_rules);
    }
    if (const std::optional<Field> starter = field.find("starts")) {
        player.next_game.starter = starter->keyword(game::kStarterWords);
    }
    if (const std::optional<Field> met = field.find("rules_met")) {
        player.rules_met = rules_met_from(*met);
    }
}

/// Versions 1 and 2 showed the key unless the player had been renamed, and kept the choices of
/// whoever played last in the settings.
void complete_old_player(career::Player& player, const Preferences& preferences) {
    player.from_before_ids = true;
    if (player.called().empty() && !career::is_stand_in(player.key)) {
        player.profile.called = player.key;
    }
    if (preferences.old_next_game && preferences.player == player.key) {
        player.next_game = *preferences.old_next_game;
    }
}

}  // namespace

std::string player_text(const career::Player& player) {
    Json favourites = Json::array();
    for (const career::Favourite& favourite : player.favourites) {
        favourites.push_back(
            {{"rules", to_string(favourite.rules)}, {"fleet", to_string(favourite.fleet)}});
    }
    Json json = new_document(kPlayerFormat);
    json["name"] = player.key;
    json["ids"] = player.ids;
    json["from_before_ids"] = player.from_before_ids;
    json["removed"] = player.removed;
    json["favourites"] = std::move(favourites);
    json["learning"] = player.learning;
    json["memory"] = memory_json(player.memory);
    json["learned_from"] = player.learned_from;
    json["profile"] = {{"called", player.called()},
                       {"picture", player.profile.picture},
                       {"level", ai::kLevelWords.name(player.next_game.level)},
                       {"rules", to_string(player.next_game.rules)},
                       {"own_rules", to_string(player.next_game.own_rules)}};
    if (player.next_game.starter != game::Starter::by_turns) {
        json["profile"]["starts"] = game::kStarterWords.name(player.next_game.starter);
    }
    for (const career::SpecialRule rule : player.rules_met) {
        json["profile"]["rules_met"].push_back(career::kSpecialRuleWords.name(rule));
    }
    if (player.progress != career::Progress{}) {
        json["progress"] = progress_json(player.progress);
    }
    return document_text(json);
}

career::Player player_without_file(const std::string& key, const Preferences& preferences) {
    career::Player player{.key = key,
                          .next_game = preferences.old_next_game.value_or(career::NextGame{})};
    complete_old_player(player, preferences);
    player.removed = !key.empty() && key != preferences.player;
    return player;
}

career::Player parse_player(std::string_view text, const Preferences& preferences) {
    const Json document = parse_document(text, kPlayerFormat);
    const Field root{document};
    RulesReader read_rules;
    career::Player player{.key = root["name"].parsed(parse_name),
                          .next_game = preferences.old_next_game.value_or(career::NextGame{})};
    for (const Field& favourite : root["favourites"].items(career::kMaxFavouritesInAll)) {
        const Rules rules = favourite["rules"].parsed(read_rules);
        player.favourites.push_back({rules, favourite["fleet"].parsed(parse_fleet, rules)});
    }
    player.learning = root["learning"].flag();
    player.memory = memory_from(root["memory"], read_rules);
    for (const Field& file : root["learned_from"].items(ai::Memory::kMaxGames)) {
        player.learned_from.push_back(file.text());
    }
    if (const std::optional<Field> profile = root.find("profile")) {
        read_profile(*profile, player);
    }
    if (const std::optional<Field> progress = root.find("progress")) {
        player.progress = progress_from(*progress);
    }
    if (version_of(root) < 3) {
        complete_old_player(player, preferences);
        return player;
    }
    for (const Field& id : root["ids"].items(career::Player::kMaxIds)) {
        player.ids.push_back(id.hex(16));
    }
    player.from_before_ids = root["from_before_ids"].flag();
    player.removed = root["removed"].flag();
    return player;
}

}  // namespace seabattle::store
