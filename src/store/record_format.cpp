#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "game/game.hpp"
#include "online/line.hpp"
#include "rules/notation.hpp"
#include "rules/rules_notation.hpp"
#include "store/formats.hpp"
#include "store/memory_format.hpp"
#include "store/remote_format.hpp"

namespace seabattle::store {
namespace {

constexpr Format kRecordFormat{"seabattle-game", 3};
constexpr Format kSaveFormat{"seabattle-save", 3};
constexpr int kMaxVolleys = 2 * kLargestBoard.area();

Json seat_json(const game::Record& record, Side side) {
    const game::Contender& seat = record.setup.sides[side];
    Json json{{"fleet", seat.fleet ? Json(to_string(*seat.fleet)) : Json()}};
    if (record.placed_by_hand[side]) {
        json["by_hand"] = true;
    }
    if (seat.is<ai::Computer>()) {
        Json engines = Json::array();
        for (const game::EngineTerm& term : record.engines) {
            engines.push_back({{"version", static_cast<int>(term.version)},
                               {"after_volleys", term.first_volley}});
        }
        json["computer"] = {{"level", ai::kLevelWords.name(seat.computer().level)},
                            {"seed", to_string(seat.computer().seed)},
                            {"engines", engines},
                            {"memory", memory_json(seat.computer().memory)}};
    } else if (const auto* const program = std::get_if<game::Program>(&seat.who)) {
        json["program"] = {{"name", program->name}, {"seed", to_string(program->seed)}};
    }
    return json;
}

Json record_json(const game::Record& record, const Format& format) {
    Json json = new_document(format);
    json["id"] = record.id;
    json["player"] = record.player;
    json["started"] = time_text(record.started);
    json["ended"] = record.ended ? Json(time_text(*record.ended)) : Json();
    json["purpose"] = kPurposeWords.name(record.purpose);
    json["assisted"] = record.assisted;
    json["shots_to_beat"] = record.shots_to_beat ? Json(*record.shots_to_beat) : Json();
    json["rules"] = to_string(record.setup.rules);
    json["first"] = kSideWords.name(record.setup.first);
    json["home"] = seat_json(record, Side::home);
    json["away"] = seat_json(record, Side::away);
    json["commitment"] = record.commitment ? Json{{"salt", record.commitment->salt},
                                                  {"sha256", record.commitment->digest}}
                                           : Json();
    Json volleys = Json::array();
    for (const Volley& volley : record.log.volleys()) {
        volleys.push_back(game::volley_text(volley));
    }
    json["volleys"] = std::move(volleys);
    json["resigned"] =
        record.log.resigned() ? Json(kSideWords.name(*record.log.resigned())) : Json();
    if (record.listed_at) {
        json["listed_at"] = time_text(*record.listed_at);
    }
    if (record.rival) {
        json["rival"] = *record.rival;
    }
    if (record.against<game::Friend>()) {
        json["remote"] = remote_json(record);
    }
    return json;
}

bool names_family_rules(const game::Record& record) {
    const auto in_game = [](const ai::Encounter& game) { return game.rules.has_family_rules(); };
    return record.setup.rules.has_family_rules() ||
           (record.against<ai::Computer>() &&
            std::ranges::any_of(record.computer().memory.games, in_game));
}

std::vector<game::EngineTerm> engines_from(const Field& field) {
    std::vector<game::EngineTerm> terms;
    for (const Field& term : field.items(kMaxVolleys)) {
        const int earliest = terms.empty() ? 0 : static_cast<int>(terms.back().first_volley);
        terms.push_back(
            {ai::EngineVersion{term["version"].number(0, std::numeric_limits<int>::max())},
             static_cast<std::size_t>(term["after_volleys"].number(earliest, kMaxVolleys))});
    }
    if (terms.empty()) {
        field.refuse("must name an engine");
    }
    return terms;
}

void read_setup(const Field& root, bool fouled, game::Record& record) {
    RulesReader read_rules;
    game::Setup& setup = record.setup;
    setup.rules = root["rules"].parsed(read_rules);
    setup.first = root["first"].keyword(kSideWords);
    if (const auto fleet = root["home"].find("fleet")) {
        setup.sides.home.fleet = fleet->parsed<IllegalFleet>(parse_fleet, setup.rules.ours());
    }
    for (const Side side : kBothSides) {
        const auto by_hand = root[std::string{kSideWords.name(side)}].find("by_hand");
        record.placed_by_hand[side] = by_hand && by_hand->flag();
    }
    if (const auto computer = root["home"].find("computer")) {
        computer->refuse("is not allowed: only away can be a computer");
    }
    // After a foul, the other player's fleet may never have been shown.
    if (!fouled || root["away"].find("fleet")) {
        setup.sides.away.fleet =
            root["away"]["fleet"].parsed<IllegalFleet>(parse_fleet, setup.rules);
    }
    if (const auto computer = root["away"].find("computer")) {
        if (record.against<game::Friend>()) {
            computer->refuse("is not allowed: the game was played over the network");
        }
        setup.sides.away.who = ai::Computer{(*computer)["level"].keyword(ai::kLevelWords),
                                            (*computer)["seed"].parsed(parse_seed),
                                            memory_from((*computer)["memory"], read_rules)};
        record.engines = engines_from((*computer)["engines"]);
    }
    if (const auto program = root["away"].find("program")) {
        if (!record.against<game::Person>()) {
            program->refuse("is not allowed: somebody else played that side");
        }
        setup.sides.away.who = game::Program{(*program)["name"].parsed(parse_name),
                                             (*program)["seed"].parsed(parse_seed)};
    }
}

game::Record record_from(const Field& root) {
    game::Record record;
    record.id = root["id"].hex(16);
    record.player = root["player"].parsed(parse_name);
    record.started = root["started"].parsed(parse_time);
    record.purpose = root["purpose"].keyword(kPurposeWords);
    record.assisted = root["assisted"].flag();
    if (const auto shots = root.find("shots_to_beat")) {
        record.shots_to_beat = shots->number(0, std::numeric_limits<int>::max());
    }
    const std::optional<Field> remote = root.find("remote");
    const std::optional<game::Foul> foul = remote ? read_remote(*remote, record) : std::nullopt;
    if (const auto rival = root.find("rival")) {
        record.rival = rival->parsed(parse_name);
    }
    read_setup(root, foul.has_value(), record);
    if (const auto commitment = root.find("commitment")) {
        if (!record.against<ai::Computer>()) {
            commitment->refuse("is not allowed: no computer played");
        }
        record.commitment =
            game::Commitment{(*commitment)["salt"].hex(32), (*commitment)["sha256"].hex(64)};
    }
    for (const Field& volley : root["volleys"].items(kMaxVolleys)) {
        record.log.add(volley.parsed(parse_volley));
    }
    if (const auto resigned = root.find("resigned")) {
        record.log.add({resigned->keyword(kSideWords), Ended{Ending::resigned}});
    }
    if (foul) {
        record.log.add({foul->by, Ended::by(foul->kind, foul->detail)});
    }
    return record;
}

/// Throws BadInput, naming the volley that breaks the rules.
game::Game replayed(const game::Record& record) {
    game::Game game{record.setup};
    for (const Event& event : record.log.events()) {
        try {
            game.apply(event);
        } catch (const BadInput& error) {
            if (std::holds_alternative<Ended>(event.deed)) {
                throw;
            }
            throw BadInput(fmt::format(
                "volley {}: {}",
                game.log().volleys().size() + (std::holds_alternative<Named>(event.deed) ? 0 : 1),
                error.what()));
        }
    }
    return game;
}

/// Empties the list, if it is written as the game writes it. No remembered game has a bracket.
std::string without_memory(std::string_view text) {
    constexpr std::string_view kOpening = "\"memory\": [";
    std::string shortened{text};
    const std::size_t opening = text.find(kOpening);
    if (const std::size_t end = text.find(']', opening); end != std::string_view::npos) {
        shortened.erase(opening + kOpening.size(), end - opening - kOpening.size());
    }
    return shortened;
}

template <typename Error>
[[noreturn]] void blame_file(const std::filesystem::path& file, const Error& error) {
    throw Error(fmt::format("{}: {}", file.string(), error.what()));
}

}  // namespace

std::string record_text(const game::Record& record) {
    // Version 3 differs only in games with friends, programs and a family's rules, so the others
    // stay open to older readers.
    const std::vector<std::string>& lines = record.lines.home;
    const bool older =
        record.against<game::Person>() || record.against<ai::Computer>() ||
        (!lines.empty() && online::Line{lines.front()}.version == online::Version::first &&
         record.foul().value_or(game::Foul{}).kind < game::Foul::Kind::stalled);
    return document_text(record_json(
        record,
        {kRecordFormat.name, older && !names_family_rules(record) ? 2 : kRecordFormat.version}));
}

game::Record parse_record(std::string_view text, Scrutiny scrutiny) {
    const Json document =
        parse_document(scrutiny == Scrutiny::summary ? without_memory(text) : text, kRecordFormat);
    const Field root{document};
    game::Record record = record_from(root);
    record.ended = root["ended"].parsed(parse_time);
    if (const auto listed = root.find("listed_at")) {
        record.listed_at = listed->parsed(parse_time);
    }
    if (scrutiny != Scrutiny::form && !replayed(record).ended()) {
        throw BadInput("the volleys stop before the game is over");
    }
    return record;
}

game::Record read_record(const std::filesystem::path& file, Scrutiny scrutiny) {
    try {
        const std::optional<std::string> text = read_document(file);
        if (!text) {
            throw BadInput("there is no such file");
        }
        return parse_record(*text, scrutiny);
    } catch (const IllegalFleet& error) {
        blame_file(file, error);
    } catch (const BadInput& error) {
        blame_file(file, error);
    }
}

std::string saved_game_text(const game::SavedGame& game) {
    Json json = record_json(game.record, {kSaveFormat.name, game.record.against<game::Program>() ||
                                                                    names_family_rules(game.record)
                                                                ? kSaveFormat.version
                                                                : 2});
    json.erase("ended");
    for (const Side side : kBothSides) {
        const CellSet notes = game.notes[side] & game.record.setup.rules_at(other(side)).board();
        json["notes"][std::string{kSideWords.name(side)}] =
            to_string(std::vector<Cell>(notes.begin(), CellSet::end()));
    }
    if (!game.answered.empty()) {
        json["answered"] = shots_text(game.answered);
    }
    return document_text(json);
}

game::SavedGame parse_saved_game(std::string_view text) {
    const Json document = parse_document(text, kSaveFormat);
    const Field root{document};
    game::SavedGame game{record_from(root)};
    Observation seen = replayed(game.record).seen_by(Side::away);
    if (const auto answered = root.find("answered")) {
        game.answered = answered->parsed([&](std::string_view shots_text) {
            std::vector<Shot> shots = parse_shots(shots_text, seen.rules().size);
            for (const Shot& shot : shots) {
                seen.record(shot);
            }
            return shots;
        });
    }
    for (const Side side : kBothSides) {
        const Field notes = root["notes"][std::string{kSideWords.name(side)}];
        for (const Cell cell :
             notes.parsed(parse_cell_list, game.record.setup.rules_at(other(side)).size)) {
            game.notes[side].insert(cell);
        }
    }
    return game;
}

}  // namespace seabattle::store
