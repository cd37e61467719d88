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

bool is_locked_by_another(HANDLE file) {
    OVERLAPPED start{};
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

std::error_code rename_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    // Windows refuses while anyone has either file open, as a virus scanner does for a moment.
    constexpr int kTries = 20;
    for (int tried = 1; MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) == FALSE;
         ++tried) {
        const DWORD error = GetLastError();
        if (error == ERROR_NOT_SAME_DEVICE) {
            return std::make_error_code(std::errc::cross_device_link);
        }
        if (tried == kTries || (error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION)) {
            return {static_cast<int>(error), std::system_category()};
        }
        Sleep(5);
    }
    return {};
}

// Only a file can be locked.
FolderLock::FolderLock(const std::filesystem::path& folder)
    : handle_(reinterpret_cast<std::intptr_t>(CreateFileW((folder / "lock").c_str(), GENERIC_READ,
                                                          kShareAll, nullptr, OPEN_ALWAYS,
                                                          FILE_ATTRIBUTE_HIDDEN, nullptr))),
      busy_(is_locked_by_another(handle_of(handle_))) {}

FolderLock::~FolderLock() {
    // Closing unlocks it too, but in the system's own time.
    UnlockFile(handle_of(handle_), 0, 0, 1, 0);
    CloseHandle(handle_of(handle_));
}

}  // namespace seabattle::os
