#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <system_error>

// What files need that the standard library lacks.
namespace seabattle::os {

/// Changes when a file does.
struct Stamp {
    std::int64_t bytes = 0;
    std::int64_t modified = 0;

    bool operator==(const Stamp&) const = default;
};

/// Empty if the file cannot be reached. std::filesystem would ask the disk twice, for each game in
/// the logbook.
std::optional<Stamp> stamp_of(const std::filesystem::path& file);

/// Waits until a file, or a folder's list of files, would outlast a power cut. Throws
/// std::system_error.
void flush_to_disk(const std::filesystem::path& path);

/// An empty one, for this user alone. Throws std::system_error, also if it is there already.
void create_private_file(const std::filesystem::path& file);

/// Replaces `to` in one step. It fails with errc::cross_device_link between two disks, and with
/// errc::device_or_resource_busy if another program is in the way.
std::error_code rename_file(const std::filesystem::path& from, const std::filesystem::path& to);

/// Lets one program at a time have a file or a folder. It neither waits nor fails: one that cannot
/// be locked at all is not busy.
class FileLock {
public:
    explicit FileLock(const std::filesystem::path& path);
    FileLock(const FileLock&) = delete;
    FileLock(FileLock&&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    FileLock& operator=(FileLock&&) = delete;
    ~FileLock();

    /// Someone else had the lock, so this object does not.
    [[nodiscard]] bool busy() const { return busy_; }

private:
    std::intptr_t handle_;
    bool busy_;
};

}  // namespace seabattle::os
