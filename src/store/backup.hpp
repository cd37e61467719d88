#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

// Everything that a player keeps, as one file to carry to another machine: see docs/formats.md.
namespace seabattle::store {

inline constexpr std::size_t kMaxExportBytes = 500'000'000;

struct Exported {
    std::string text;
    int games = 0;
};

/// What an import took in, and what it left out so as to lose nothing that was here.
struct Imported {
    int games = 0;
    int unfinished_games = 0;
    int players = 0;
    int favourites = 0;
    int remembered_games = 0;
    bool settings = false;
    /// Their players are in the middle of other games here.
    int unfinished_games_left_out = 0;
    /// The list of favourites for their rules is full.
    int favourites_left_out = 0;

    bool operator==(const Imported&) const = default;
};

/// With today's date.
std::string export_file_name();

// These throw BadInput with the cause.
std::string read_export(const std::filesystem::path& file);
void write_export(const std::filesystem::path& file, std::string_view text);

}  // namespace seabattle::store
