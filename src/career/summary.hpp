#pragma once

#include <optional>
#include <string>

#include "game/record.hpp"

namespace seabattle::career {

/// What the history and the statistics need of a finished game, from the home side.
struct Summary {
    /// Its name in the games folder, which Logbook::record() takes.
    std::string file;
    std::string player;
    Time ended{};
    game::Purpose purpose = game::Purpose::regular;
    Rules rules;
    /// Empty for a game between two people, or against a program.
    std::optional<ai::Level> level;
    bool assisted = false;
    bool on_paper = false;
    bool won = false;
    /// By the loser.
    bool resigned = false;
    int shots = 0;
    int hits = 0;
    /// Its game::record_file_name(), which every copy shares.
    std::string identity;
    /// The other player's name, in a game over the network.
    std::optional<std::string> friend_name;
    /// It was abandoned with no winner.
    bool undecided = false;
    /// It was won by a claim, which nothing proves.
    bool claimed = false;
    /// As in the record.
    std::optional<std::string> rival;
    int rival_shots = 0;
    int rival_hits = 0;
    /// Of home's own.
    int ships_left = 0;
    /// Hits in a row.
    int longest_run = 0;
    /// The shots that home threw away, once a review has worked that out.
    std::optional<double> waste;
    /// The record's.
    std::string id;
    /// Its place in the logbook, which is when it ended unless the clock was behind.
    Time listed_at{};

    std::optional<std::string> program_name;
    /// It was begun in a release whose ratings moved slowly and left out every game with help. It
    /// counts as it did then.
    bool on_old_ladder = false;

    /// For the logbook of the rival at the same screen.
    [[nodiscard]] Summary mirrored() const;
    bool operator==(const Summary&) const = default;
};

/// The record must be of a legal, finished game.
Summary summarise(const game::Record& record, std::string file);

}  // namespace seabattle::career
