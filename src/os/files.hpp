#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The user's files. Unless it says otherwise, a function throws std::system_error when it fails.
namespace seabattle::os {

/// Where this user's programs keep their data, if the system says.
std::optional<std::filesystem::path> user_data_folder();

/// Empty if there is no such file. Past the limit it fails with errc::file_too_large, having read
/// little more than that.
std::optional<std::string> read_file(const std::filesystem::path& file, std::size_t max_bytes);

/// What a write must outlast.
enum class Outlast : std::uint8_t {
    kill,       ///< quick
    power_cut,  ///< waits for the disk
};

/// Writes a draft in `drafts`, on the same disk, and renames it: at every moment the file is
/// wholly old or wholly new. Makes the folders that are missing.
void replace_file(const std::filesystem::path& file, std::string_view text,
                  const std::filesystem::path& drafts, Outlast outlast);

/// Removes the drafts that killed programs left long ago. Never fails.
void sweep_drafts(const std::filesystem::path& drafts);

/// Makes the file and its folders if they are missing.
void append_to_file(const std::filesystem::path& file, std::string_view text);

/// Changes when a file does.
struct Stamp {
    std::int64_t bytes = 0;
    std::int64_t modified_ns = 0;

    bool operator==(const Stamp&) const = default;
};

/// Empty if the file cannot be reached. Never fails.
std::optional<Stamp> stamp_of(const std::filesystem::path& file);

struct ListedFile {
    std::string name;
    Stamp stamp;
};

/// The ordinary files in a folder, in no order; none if it cannot be read. Never fails.
std::vector<ListedFile> list_files(const std::filesystem::path& folder);

/// Lets one program at a time work in a folder. It never fails: if the folder cannot be locked, or
/// another program holds it for seconds on end, the work goes on without the lock.
class FolderLock {
public:
    explicit FolderLock(const std::optional<std::filesystem::path>& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock(FolderLock&&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    FolderLock& operator=(FolderLock&&) = delete;
    ~FolderLock();

private:
    int descriptor_ = -1;
};

}  // namespace seabattle::os
