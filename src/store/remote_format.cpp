#include "store/remote_format.hpp"

#include <limits>

#include "online/friend_game.hpp"
#include "online/transcript.hpp"
#include "rules/notation.hpp"
#include "store/formats.hpp"
#include "store/phrases.hpp"

namespace seabattle::store {
namespace {

constexpr Format kFriendGameFormat{"seabattle-friend-game", 2};

template <typename Value>
Json sides_json(const BySide<Value>& both) {
    return {{"home", both.home}, {"away", both.away}};
}

game::SignedLines lines_from(const Field& field) {
    game::SignedLines lines;
    for (const Side side : kBothSides) {
        for (const Field& line :
             field[std::string{kSideWords.name(side)}].items(online::Transcript::kMaxLines)) {
            lines[side].push_back(line.text());
        }
    }
    return lines;
}

}  // namespace

Json remote_json(const game::Record& record) {
    Json json{
        {"name", record.friend_name()}, {"foul", Json()}, {"moves", sides_json(record.lines)}};
    if (const std::optional<game::Foul> foul = record.foul()) {
        json["foul"] = {{"by", kSideWords.name(foul->by)},
                        {"kind", game::kFoulWords.name(foul->kind)},
                        {"detail", foul->detail}};
    }
    return json;
}

std::optional<game::Foul> read_remote(const Field& field, game::Record& record) {
    record.setup.sides.away.who = game::Friend{field["name"].parsed(parse_name)};
    record.lines = lines_from(field["moves"]);
    const std::optional<Field> foul = field.find("foul");
    if (!foul) {
        return std::nullopt;
    }
    return game::Foul{(*foul)["by"].keyword(kSideWords), (*foul)["kind"].keyword(game::kFoulWords),
                      (*foul)["detail"].text()};
}

std::string friend_game_text(const online::FriendGame& game) {
    Json json = new_document(kFriendGameFormat);
    json["player"] = game.player;
    json["name"] = game.name;
    json["server"] = game.server;
    json["at_home"] = game.at_home;
    json["room"] = game.room;
    json["role"] = online::kRoleWords.name(game.role);
    json["by_link"] = game.by_link;
    json["ticket"] = game.ticket;
    json["partner"] = game.partner;
    json["round"] = game.round;
    json["wins"] = sides_json(game.wins);
    json["rematch_moves"] = sides_json(game.rematch_lines);
    json["receipt"] = game.last_receipt;
    json["secret"] = game.secret;
    json["fleet"] = game.fleet ? Json(to_string(*game.fleet)) : Json();
    json["notes"] = to_string(std::vector<Cell>(game.notes.begin(), CellSet::end()));
    json["started"] = time_text(game.started);
    json["updated"] = time_text(game.updated);
    json["put_aside"] = game.put_aside;
    json["given_up"] = game.given_up;
    json["lapse"] = online::kLapseWords.name(game.lapse);
    json["standing"] = online::kStandingWords.name(game.standing);
    json["moves"] = sides_json(game.lines);
    return document_text(json);
}

online::FriendGame parse_friend_game(std::string_view text) {
    constexpr int kMost = std::numeric_limits<int>::max() - 1;
    const Json document = parse_document(text, kFriendGameFormat);
    const Field root{document};
    online::FriendGame game{
        .player = root["player"].parsed(parse_name),
        .name = root["name"].parsed(parse_name),
        .server = root["server"].text(),
        .at_home = root["at_home"].flag(),
        .room = root["room"].text(),
        .role = root["role"].keyword(online::kRoleWords),
        .ticket = root["ticket"].hex(32),
        .partner = root["partner"].text(),
        .round = root["round"].number(0, kMost),
        .wins = {root["wins"]["home"].number(0, kMost), root["wins"]["away"].number(0, kMost)},
        .rematch_lines = {root["rematch_moves"]["home"].text(),
                          root["rematch_moves"]["away"].text()},
        .secret = root["secret"].hex(64),
        .lines = lines_from(root["moves"]),
        .started = root["started"].parsed(parse_time),
        .updated = root["updated"].parsed(parse_time),
        .put_aside = root["put_aside"].flag()};
    if (version_of(root) > 1) {
        game.by_link = root["by_link"].flag();
        game.last_receipt = root["receipt"].text();
        game.given_up = root["given_up"].flag();
        game.lapse = root["lapse"].keyword(online::kLapseWords);
        game.standing = root["standing"].keyword(online::kStandingWords);
    } else if (!game.partner.empty()) {
        game.standing = online::Standing::own_move;
    }
    if (const std::optional<Field> fleet = root.find("fleet")) {
        const Rules rules = game.hello(Side::home).value_or(online::Hello{}).rules;
        game.fleet = fleet->parsed(parse_fleet, rules.ours());
        for (const Cell cell : root["notes"].parsed(parse_cell_list, rules.size)) {
            game.notes.insert(cell);
        }
    } else if (game.lines.home.size() > 1) {
        throw BadInput("fleet is missing");
    }
    return game;
}

}  // namespace seabattle::store
