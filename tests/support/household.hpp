#pragma once

#include <map>
#include <string>
#include <vector>

#include "store/user_data.hpp"
#include "support/records.hpp"
#include "support/scratch.hpp"

// Short ways to fill a data folder, and to carry one to another.
namespace seabattle::testing {

/// In place of whatever game its player has.
inline void keep(store::UserData& data, const game::SavedGame& game) {
    data.saves().save(game, data.saves().load(game.record.player));
}

inline void choose(store::UserData& data, const store::Settings& settings) {
    data.settings().change(store::Settings{data.settings().get()}, settings);
}

/// Adds a player, chooses them, and returns their key.
inline std::string become(store::UserData& data, const career::Profile& profile) {
    std::string key = data.players().add(profile);
    data.players().choose(key);
    return key;
}

/// A game of the current player's.
inline game::Record finish_a_game(store::UserData& data, std::uint64_t seed) {
    game::Record game = played(new_game(seed));
    game.player = data.players().key();
    data.logbook().file(game);
    return game;
}

inline std::vector<std::string> names_in(store::UserData& data) {
    std::vector<std::string> names;
    for (const career::Player& player : data.players().all()) {
        names.push_back(player.called());
    }
    return names;
}

/// How many games each player has, by name.
inline std::map<std::string, std::size_t> logbooks_in(store::UserData& data) {
    std::map<std::string, std::size_t> games;
    for (const career::Player& player : data.players().all()) {
        games[player.called()] = data.logbook().history(player.key).size();
    }
    return games;
}

inline std::string exported(store::UserData& data) {
    const Scratch scratch;
    data.export_to(scratch / "export").finish();
    return contents_of(scratch / "export");
}

/// As seabattle-cli does it, asking nothing.
inline store::Imported imported(store::UserData& data, const std::string& text) {
    const Scratch scratch;
    write_file(scratch / "export", text);
    return data.finish_import(data.check_import(scratch / "export").finish()).finish();
}

inline store::Imported carry(store::UserData& from, store::UserData& to) {
    return imported(to, exported(from));
}

}  // namespace seabattle::testing
