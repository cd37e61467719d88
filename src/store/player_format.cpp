#include "rules/notation.hpp"
#include "rules/rules_notation.hpp"
#include "store/formats.hpp"
#include "store/memory_format.hpp"
#include "store/progress_format.hpp"

namespace seabattle::store {
namespace {

constexpr Format kPlayerFormat{"seabattle-player", 2};

}  // namespace

std::string player_text(const Player& player) {
    Json favourites = Json::array();
    for (const Favourite& favourite : player.favourites) {
        favourites.push_back(
            {{"rules", to_string(favourite.rules)}, {"fleet", to_string(favourite.fleet)}});
    }
    Json json = new_document(kPlayerFormat);
    json["name"] = player.name;
    json["favourites"] = std::move(favourites);
    json["learning"] = player.learning;
    json["memory"] = memory_json(player.memory);
    json["learned_from"] = player.learned_from;
    if (const Profile& profile = player.profile; profile != Profile{}) {
        json["profile"] = {
            {"called", profile.called},
            {"picture", profile.picture},
            {"level", profile.level ? Json(ai::kLevelWords.name(*profile.level)) : Json()},
            {"rules", profile.rules ? Json(to_string(*profile.rules)) : Json()}};
    }
    if (player.progress != Progress{}) {
        json["progress"] = progress_json(player.progress);
    }
    return document_text(json);
}

Player parse_player(std::string_view text) {
    const Json document = parse_document(text, kPlayerFormat);
    const Field root{document};
    RulesReader read_rules;
    Player player;
    player.name = root["name"].parsed(parse_name);
    for (const Field& favourite : root["favourites"].items(kMaxFavouritesInAll)) {
        const Rules rules = favourite["rules"].parsed(read_rules);
        player.favourites.push_back({rules, favourite["fleet"].parsed(parse_fleet, rules)});
    }
    player.learning = root["learning"].flag();
    player.memory = memory_from(root["memory"], read_rules);
    for (const Field& file : root["learned_from"].items(ai::Memory::kMaxGames)) {
        player.learned_from.push_back(file.text());
    }
    if (const std::optional<Field> profile = root.find("profile")) {
        player.profile = {(*profile)["called"].parsed(parse_name),
                          (*profile)["picture"].number(0, Profile::kPictures - 1)};
        if (const std::optional<Field> level = profile->find("level")) {
            player.profile.level = level->keyword(ai::kLevelWords);
        }
        if (const std::optional<Field> rules = profile->find("rules")) {
            player.profile.rules = rules->parsed(parse_rules);
        }
    }
    if (const std::optional<Field> progress = root.find("progress")) {
        player.progress = progress_from(*progress);
    }
    return player;
}

}  // namespace seabattle::store
