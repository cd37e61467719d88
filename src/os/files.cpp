#include "os/files.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <sstream>
#include <system_error>

namespace seabattle::os {
namespace {

namespace fs = std::filesystem;

}  // namespace

void throw_stream_error() {
    throw std::system_error(errno, std::generic_category());
}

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

void append_to_file(const fs::path& file, std::string_view text) {
    make_folders(file.parent_path());
    std::ofstream stream{file, std::ios::binary | std::ios::app};
    stream << text;
    stream.close();
    if (!stream) {
        throw_stream_error();
    }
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
