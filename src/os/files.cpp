#include "os/files.hpp"

#include <array>
#include <cerrno>
#include <chrono>
#include <fstream>
#include <random>
#include <sstream>
#include <system_error>

namespace seabattle::os {
namespace {

namespace fs = std::filesystem;

constexpr const char* kDraftExtension = ".seabattle-draft";

/// A stream keeps no cause of its own.
[[noreturn]] void throw_stream_error() {
    throw std::system_error(errno, std::generic_category());
}

void write_stream(const fs::path& file, std::string_view text, std::ios::openmode mode) {
    make_folders(file.parent_path());
    std::ofstream stream{file, std::ios::binary | mode};
    stream << text;
    stream.close();
    if (!stream) {
        throw_stream_error();
    }
}

/// False if the drafts are on another disk.
bool replace_by_draft(const fs::path& file, std::string_view text, const fs::path& drafts,
                      Durability durability) {
    std::random_device entropy;
    const fs::path draft =
        drafts / ('.' + std::to_string(entropy()) + std::to_string(entropy()) + kDraftExtension);
    try {
        write_stream(draft, text, std::ios::trunc);
        if (durability == Durability::flushed) {
            flush_to_disk(draft);
        }
        if (const std::error_code error = rename_file(draft, file)) {
            throw std::system_error(error);
        }
        return true;
    } catch (const std::system_error& error) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        if (error.code() != std::errc::cross_device_link || drafts == file.parent_path()) {
            throw;
        }
        return false;
    }
}

}  // namespace

std::optional<std::string> read_file(const fs::path& file, std::size_t max_bytes) {
    std::ifstream stream{file, std::ios::binary};
    if (!stream && (errno == ENOENT || errno == ENOTDIR)) {
        return std::nullopt;
    }
    std::string text;
    for (std::array<char, 16384> chunk{}; stream && text.size() <= max_bytes;) {
        stream.read(chunk.data(), chunk.size());
        text.append(chunk.data(), static_cast<std::size_t>(stream.gcount()));
    }
    if (text.size() > max_bytes) {
        throw std::system_error(std::make_error_code(std::errc::file_too_large));
    }
    if (!stream.eof()) {
        throw_stream_error();
    }
    return text;
}

std::string read_asset(const fs::path& file) {
    const std::ifstream stream{file, std::ios::binary};
    std::ostringstream text;
    if (!stream || !(text << stream.rdbuf())) {
        throw std::runtime_error("cannot read the asset " + file.string());
    }
    return text.str();
}

void make_folders(const fs::path& folder) {
    std::error_code ignored;
    if (folder.has_relative_path() && !fs::exists(folder, ignored)) {
        make_folders(folder.parent_path());
        if (fs::create_directory(folder, ignored)) {
            fs::permissions(folder, fs::perms::owner_all, ignored);
        }
    }
}

void replace_file(const fs::path& file, std::string_view text, const fs::path& drafts,
                  Durability durability) {
    const fs::path target = fs::is_symlink(file) ? fs::canonical(file) : file;
    const fs::path folder = target.parent_path();
    make_folders(folder);
    if (!replace_by_draft(target, text, drafts, durability)) {
        remove_old_drafts(folder);
        replace_by_draft(target, text, folder, durability);
    }
    if (durability == Durability::flushed) {
        flush_to_disk(folder);
    }
}

void remove_old_drafts(const fs::path& folder) {
    const auto long_ago = fs::file_time_type::clock::now() - std::chrono::hours{1};
    std::error_code ignored;
    for (fs::directory_iterator file{folder, ignored}; file != end(file); file.increment(ignored)) {
        if (file->path().extension() == kDraftExtension &&
            file->last_write_time(ignored) < long_ago) {
            fs::remove(*file, ignored);
        }
    }
}

void append_to_file(const fs::path& file, std::string_view text) {
    write_stream(file, text, std::ios::app);
}

void move_file(const fs::path& from, const fs::path& to) {
    make_folders(to.parent_path());
    const std::error_code error = rename_file(from, to);
    if (error == std::errc::cross_device_link) {
        fs::copy_file(from, to);
        flush_to_disk(to);
        fs::remove(from);
    } else if (error) {
        throw std::system_error(error);
    }
}

std::vector<ListedFile> list_files(const fs::path& folder) {
    std::vector<ListedFile> files;
    for (const fs::directory_entry& file : fs::directory_iterator{folder}) {
        if (std::error_code unknown; !file.is_directory(unknown)) {
            files.push_back({file.path().filename().string(), stamp_of(file).value_or(Stamp{})});
        }
    }
    return files;
}

std::optional<fs::path> obstacle_to(fs::path path) {
    std::error_code ignored;
    while (path.has_relative_path() && !fs::exists(fs::symlink_status(path, ignored))) {
        path = path.parent_path();
    }
    // Windows drops a last dot without looking at what it follows.
    const bool opens = fs::exists(path / ".", ignored) && !fs::is_regular_file(path, ignored);
    return opens ? std::nullopt : std::optional{path};
}

}  // namespace seabattle::os
