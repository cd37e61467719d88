#include "os/disk.hpp"

#include "os/windows/wide.hpp"

namespace seabattle::os {
namespace {

constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

std::int64_t joined(DWORD high, DWORD low) {
    return static_cast<std::int64_t>(std::uint64_t{high} << 32U | low);
}

HANDLE handle_of(std::intptr_t number) {
    return reinterpret_cast<HANDLE>(number);
}

/// Past the end of any file, since a lock also keeps its owner's other handles from writing.
constexpr DWORD kLockedOffsetHigh = 0x4000'0000;

/// Only a file can be locked, so a folder gets one for that.
HANDLE open_to_lock(const std::filesystem::path& path) {
    std::error_code unknown;
    const bool folder = std::filesystem::is_directory(path, unknown);
    return CreateFileW((folder ? path / "lock" : path).c_str(), GENERIC_READ, kShareAll, nullptr,
                       folder ? OPEN_ALWAYS : OPEN_EXISTING, FILE_ATTRIBUTE_HIDDEN, nullptr);
}

bool is_locked_by_another(HANDLE file) {
    OVERLAPPED start{};
    start.OffsetHigh = kLockedOffsetHigh;
    return LockFileEx(file, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &start) ==
               FALSE &&
           GetLastError() == ERROR_LOCK_VIOLATION;
}

}  // namespace

std::optional<Stamp> stamp_of(const std::filesystem::path& file) {
    WIN32_FILE_ATTRIBUTE_DATA status{};
    if (GetFileAttributesExW(file.c_str(), GetFileExInfoStandard, &status) == FALSE) {
        return std::nullopt;
    }
    return Stamp{
        joined(status.nFileSizeHigh, status.nFileSizeLow),
        joined(status.ftLastWriteTime.dwHighDateTime, status.ftLastWriteTime.dwLowDateTime)};
}

void flush_to_disk(const std::filesystem::path& path) {
    HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, kShareAll, nullptr, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    const bool flushed = file != INVALID_HANDLE_VALUE && FlushFileBuffers(file) != FALSE;
    const DWORD error = GetLastError();
    CloseHandle(file);
    // Not every kind of disk can flush a folder.
    if (std::error_code unknown; !flushed && !std::filesystem::is_directory(path, unknown)) {
        throw_windows_error(error);
    }
}

void create_private_file(const std::filesystem::path& file) {
    // It takes the rights of its folder, which in a user's profile are that user's alone.
    HANDLE made = CreateFileW(file.c_str(), GENERIC_WRITE, kShareAll, nullptr, CREATE_NEW,
                              FILE_ATTRIBUTE_NORMAL, nullptr);
    if (made == INVALID_HANDLE_VALUE) {
        throw_windows_error(GetLastError());
    }
    CloseHandle(made);
}

std::error_code rename_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) != FALSE) {
        return {};
    }
    const DWORD error = GetLastError();
    if (error == ERROR_NOT_SAME_DEVICE) {
        return std::make_error_code(std::errc::cross_device_link);
    }
    // Windows refuses while anyone has either file open, in the same words as for a read-only one.
    const bool writable = (GetFileAttributesW(to.c_str()) &
                           (FILE_ATTRIBUTE_READONLY | FILE_ATTRIBUTE_DIRECTORY)) == 0;
    if (error == ERROR_SHARING_VIOLATION || (error == ERROR_ACCESS_DENIED && writable)) {
        return std::make_error_code(std::errc::device_or_resource_busy);
    }
    return {static_cast<int>(error), std::system_category()};
}

FileLock::FileLock(const std::filesystem::path& path)
    : handle_(reinterpret_cast<std::intptr_t>(open_to_lock(path))),
      busy_(is_locked_by_another(handle_of(handle_))) {}

FileLock::~FileLock() {
    // Closing unlocks it too, but in the system's own time.
    UnlockFile(handle_of(handle_), 0, kLockedOffsetHigh, 1, 0);
    CloseHandle(handle_of(handle_));
}

}  // namespace seabattle::os
