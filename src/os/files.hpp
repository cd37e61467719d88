#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "os/disk.hpp"

// Unless it says otherwise, a function throws std::system_error when it fails. One that writes
// makes the folders that are missing.
namespace seabattle::os {

/// For a stream that has just failed, which keeps no cause of its own.
[[noreturn]] void throw_stream_error();

/// Empty if there is no such file. Past the limit it fails with errc::file_too_large, having read
/// little more than that.
std::optional<std::string> read_file(const std::filesystem::path& file, std::size_t max_bytes);

/// The whole of one of the game's own files. Throws std::runtime_error, naming it.
std::string read_asset(const std::filesystem::path& file);

/// Those that it makes are for this user alone. Never fails: what needs the folder will.
void make_folders(const std::filesystem::path& folder);

void append_to_file(const std::filesystem::path& file, std::string_view text);

/// To any disk.
void move_file(const std::filesystem::path& from, const std::filesystem::path& to);

struct ListedFile {
    std::string name;
    Stamp stamp;
};

/// All but the subfolders, in no order.
std::vector<ListedFile> list_files(const std::filesystem::path& folder);

/// For a path that cannot be reached: the closed folder, broken link or plain file on the way to
/// it. Empty if it simply is not there. Never fails.
std::optional<std::filesystem::path> obstacle_to(std::filesystem::path path);

}  // namespace seabattle::os
