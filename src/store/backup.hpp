#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "base/bad_input.hpp"
#include "career/player.hpp"

// Everything that a player keeps, as one file to carry to another machine: see
// docs/reference/formats.md.
namespace seabattle::store {

inline constexpr std::size_t kMaxExportBytes = 500'000'000;

/// With today's date.
std::string export_file_name();

/// Why an export cannot be read or written, in a form that the window can put in its own language.
class BadExport : public BadInput {
public:
    enum class Cause : std::uint8_t {
        unreadable,
        unwritable,
        too_large,
        other_format,
        not_utf8,
        cut_short,
        damaged,
    };

    BadExport(Cause kind, const std::string& message, int number = 0)
        : BadInput(message), cause(kind), line(number) {}

    Cause cause;
    /// Where it is damaged.
    int line;
};

struct Exported {
    int games = 0;
};

struct ExportContents;

/// An export that has been found sound, and who is who in it.
struct ImportPlan {
    struct Person {
        std::string key;
        career::Profile profile;
        /// Finished or not.
        int games = 0;
    };

    /// The players of the export whom nothing shows to be anyone here.
    std::vector<Person> strangers;
    /// The players here whom nothing shows to be anyone in the export.
    std::vector<Person> candidates;
    /// The key here of each of the export's players who has one. A stranger who is not added to it
    /// becomes a new player.
    std::map<std::string, std::string> keys;
    /// What to call a new player who has no name, if someone here has none either.
    std::string nameless = "Player";
    std::shared_ptr<ExportContents> contents;
};

/// What an import took in, and what it left out so as to lose nothing that was here.
struct Imported {
    int games = 0;
    int unfinished_games = 0;
    int players = 0;
    int favourites = 0;
    int remembered_games = 0;
    /// Lessons, drills or daily fleets.
    bool progress = false;
    bool settings = false;

    /// Their players are in the middle of other games here.
    int unfinished_games_left_out = 0;
    /// The list of favourites for their rules is full.
    int favourites_left_out = 0;

    bool operator==(const Imported&) const = default;
};

}  // namespace seabattle::store
