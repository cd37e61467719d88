#include "os/files.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <memory>
#include <random>
#include <system_error>
#include <thread>

#include "os/environment.hpp"

namespace seabattle::os {
namespace {

[[noreturn]] void throw_file_error() {
    throw std::system_error(errno, std::generic_category());
}

class OpenFile {
public:
    /// O_NONBLOCK keeps a named pipe with nobody at its other end from hanging the game.
    OpenFile(const std::filesystem::path& file, int flags)
        : descriptor_(::open(file.c_str(), flags | O_CLOEXEC | O_NONBLOCK, 0666)) {
        if (descriptor_ < 0) {
            throw_file_error();
        }
        ::fcntl(descriptor_, F_SETFL, flags);
    }
    OpenFile(const OpenFile&) = delete;
    OpenFile(OpenFile&&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    OpenFile& operator=(OpenFile&&) = delete;
    ~OpenFile() { ::close(descriptor_); }

    [[nodiscard]] std::string read(std::size_t max_bytes) const {
        std::string text;
        std::array<char, 16384> chunk{};
        while (const ssize_t count = ::read(descriptor_, chunk.data(), chunk.size())) {
            text.append(chunk.data(), transferred(count));
            if (text.size() > max_bytes) {
                throw std::system_error(std::make_error_code(std::errc::file_too_large));
            }
        }
        return text;
    }

    void write(std::string_view text) const {
        while (!text.empty()) {
            text.remove_prefix(transferred(::write(descriptor_, text.data(), text.size())));
        }
    }

    void wait_for_disk() const {
        // EINVAL: this kind of disk has no such thing as waiting.
        if (::fsync(descriptor_) != 0 && errno != EINVAL) {
            throw_file_error();
        }
    }

private:
    static std::size_t transferred(ssize_t result) {
        if (result < 0 && errno != EINTR) {
            throw_file_error();
        }
        return result < 0 ? 0 : static_cast<std::size_t>(result);
    }

    int descriptor_;
};

Stamp stamp_from(const struct stat& status) {
#ifdef __APPLE__
    const timespec modified = status.st_mtimespec;
#else
    const timespec modified = status.st_mtim;
#endif
    // Unsigned, so that an absurd date wraps round harmlessly.
    const std::uint64_t nanoseconds = static_cast<std::uint64_t>(modified.tv_sec) * 1'000'000'000U +
                                      static_cast<std::uint64_t>(modified.tv_nsec);
    return {status.st_size, static_cast<std::int64_t>(nanoseconds)};
}

}  // namespace

std::optional<std::filesystem::path> user_data_folder() {
    // The XDG specification says to ignore a relative path.
    if (const auto data = environment_variable("XDG_DATA_HOME"); data && data->starts_with('/')) {
        return *data;
    }
    const auto home = environment_variable("HOME");
    if (!home) {
        return std::nullopt;
    }
#ifdef __APPLE__
    return std::filesystem::path{*home} / "Library/Application Support";
#else
    return std::filesystem::path{*home} / ".local/share";
#endif
}

std::optional<std::string> read_file(const std::filesystem::path& file, std::size_t max_bytes) {
    try {
        return OpenFile{file, O_RDONLY}.read(max_bytes);
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::no_such_file_or_directory ||
            error.code() == std::errc::not_a_directory) {
            return std::nullopt;
        }
        throw;
    }
}

void replace_file(const std::filesystem::path& file, std::string_view text,
                  const std::filesystem::path& drafts, Outlast outlast) {
    std::filesystem::create_directories(drafts);
    std::filesystem::create_directories(file.parent_path());
    const std::filesystem::path draft =
        drafts /
        (std::to_string(::getpid()) + '-' + std::to_string(std::random_device{}()) + ".draft");
    const OpenFile written{draft, O_WRONLY | O_CREAT | O_EXCL};
    try {
        written.write(text);
        if (outlast == Outlast::power_cut) {
            written.wait_for_disk();
        }
        std::filesystem::rename(draft, file);
    } catch (const std::system_error&) {
        ::unlink(draft.c_str());
        throw;
    }
    if (outlast == Outlast::power_cut) {
        OpenFile{file.parent_path(), O_RDONLY}.wait_for_disk();
    }
}

void sweep_drafts(const std::filesystem::path& drafts) {
    const auto long_ago = std::chrono::system_clock::now() - std::chrono::hours{1};
    for (const ListedFile& draft : list_files(drafts)) {
        if (draft.name.ends_with(".draft") &&
            std::chrono::nanoseconds{draft.stamp.modified_ns} < long_ago.time_since_epoch()) {
            ::unlink((drafts / draft.name).c_str());
        }
    }
}

void append_to_file(const std::filesystem::path& file, std::string_view text) {
    std::filesystem::create_directories(file.parent_path());
    OpenFile{file, O_WRONLY | O_CREAT | O_APPEND}.write(text);
}

std::optional<Stamp> stamp_of(const std::filesystem::path& file) {
    struct stat status {};
    return ::stat(file.c_str(), &status) == 0 ? std::optional{stamp_from(status)} : std::nullopt;
}

std::vector<ListedFile> list_files(const std::filesystem::path& folder) {
    std::vector<ListedFile> files;
    const std::unique_ptr<DIR, int (*)(DIR*)> listing{::opendir(folder.c_str()), &::closedir};
    while (const dirent* const entry = listing ? ::readdir(listing.get()) : nullptr) {
        struct stat status {};
        if (::fstatat(::dirfd(listing.get()), entry->d_name, &status, 0) == 0 &&
            S_ISREG(status.st_mode)) {
            files.push_back({entry->d_name, stamp_from(status)});
        }
    }
    return files;
}

FolderLock::FolderLock(const std::optional<std::filesystem::path>& folder) {
    if (!folder) {
        return;
    }
    std::error_code ignored;
    std::filesystem::create_directories(*folder, ignored);
    descriptor_ = ::open(folder->c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    const auto give_up = std::chrono::steady_clock::now() + std::chrono::seconds{3};
    while (descriptor_ >= 0 && ::flock(descriptor_, LOCK_EX | LOCK_NB) != 0 &&
           errno == EWOULDBLOCK && std::chrono::steady_clock::now() < give_up) {
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) {
        ::close(descriptor_);
    }
}

}  // namespace seabattle::os
