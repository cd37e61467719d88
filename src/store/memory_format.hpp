#pragma once

#include "store/json.hpp"
#include "store/phrases.hpp"

// The computer's memory, as both a record and a player's file hold it.
namespace seabattle::store {

inline Json memory_json(const ai::Memory& memory) {
    Json lines = Json::array();
    for (const ai::Encounter& game : memory.games) {
        lines.push_back(game::memory_line(game));
    }
    return lines;
}

inline ai::Memory memory_from(const Field& field, RulesReader& read_rules) {
    ai::Memory memory;
    for (const Field& line : field.items(ai::Memory::kMaxGames)) {
        memory.games.push_back(line.parsed(
            [&](std::string_view text) { return parse_memory_line(text, read_rules); }));
    }
    return memory;
}

}  // namespace seabattle::store
