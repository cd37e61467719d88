#pragma once

#include <filesystem>
#include <fstream>
#include <string>

#include "game/game.hpp"
#include "game/record.hpp"
#include "rules/placement.hpp"
#include "rules/rules_notation.hpp"
#include "support/play_out.hpp"

namespace seabattle::testing {

/// The stored samples, a folder for each format version.
inline std::filesystem::path sample(const std::string& name) {
    return std::filesystem::path{SEABATTLE_SOURCE_DIR "/tests/store/samples"} / name;
}

inline void write_file(const std::filesystem::path& file, const std::string& text) {
    std::filesystem::create_directories(file.parent_path());
    std::ofstream{file, std::ios::binary} << text;
}

/// With the first `from` changed; it throws if there is none.
inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

/// A person against the computer, before the first shot.
inline game::Record new_game(std::uint64_t seed, std::string_view rules_text = "kids",
                             ai::Level level = ai::Level::captain, const ai::Memory& memory = {}) {
    const Rules rules = parse_rules(rules_text);
    game::SeedSource seeds{Seed{seed}};
    const game::Contender computer =
        game::contender_of({level, seeds.draw("computer"), memory}, rules);
    const game::Commitment commitment = game::commit(rules, computer, seeds);
    Random random{seeds.draw("person")};
    const game::Contender person{.fleet = random_fleet(rules.ours(), random)};
    return game::begin_record("", {rules, seeds.next_to_start(), {person, computer}}, commitment);
}

/// Plays on for some volleys, or to the end. Where there is no computer, a Captain stands in, so
/// the same record always goes on in the same way.
inline game::Record played(game::Record record, int volleys = 1000) {
    const ai::Computer person{ai::Level::captain, Seed{7}};
    game::Game game{record.setup, record.log};
    for (; volleys > 0 && !game.winner(); --volleys) {
        const auto move = computers_move(game);
        game::make_call(game, move ? *move : call_by(person, game));
        name_if_due(game);
    }
    record.log = game.log();
    if (game.winner()) {
        record.ended = record.started + std::chrono::minutes{5};
    }
    return record;
}

inline game::Record resigned(game::Record record) {
    record.log = Log{record.log.volleys(), Side::home};
    record.ended = record.started + std::chrono::minutes{1};
    return record;
}

}  // namespace seabattle::testing
