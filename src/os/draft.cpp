#include "os/draft.hpp"

#include <random>
#include <string>
#include <system_error>
#include <thread>

#include "os/files.hpp"

namespace seabattle::os {
namespace {

constexpr const char* kDraftExtension = ".seabattle-draft";

std::string fresh_draft_name() {
    std::random_device entropy;
    return '.' + std::to_string(entropy()) + std::to_string(entropy()) + kDraftExtension;
}

void require_good(const std::ios& stream) {
    if (!stream) {
        throw_stream_error();
    }
}

}  // namespace

Draft::Draft(const std::filesystem::path& file, const std::filesystem::path& drafts)
    : file_(std::filesystem::is_symlink(file) ? std::filesystem::canonical(file) : file),
      path_(drafts / fresh_draft_name()) {
    make_folders(file_.parent_path());
    make_folders(drafts);
    create_private_file(path_);
    lock_.emplace(path_);
    stream_.open(path_, std::ios::binary | std::ios::app);
}

Draft::~Draft() {
    stream_.close();
    lock_.reset();
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
}

void Draft::append(std::string_view text) {
    require_good(stream_ << text << std::flush);
}

bool Draft::try_commit(Durability durability) {
    constexpr std::chrono::seconds kPatience{2};
    if (beside_file_) {
        return beside_file_->try_commit(durability);
    }
    if (stream_.is_open()) {
        if (durability != Durability::buffered && stream_) {
            flush_to_disk(path_);
        }
        stream_.close();
        deadline_ = std::chrono::steady_clock::now() + kPatience;
    }
    require_good(stream_);
    const std::filesystem::path folder = file_.parent_path();
    const std::error_code error = rename_file(path_, file_);
    if (error == std::errc::cross_device_link && path_.parent_path() != folder) {
        remove_dead_drafts(folder);
        beside_file_ = std::make_unique<Draft>(file_, folder);
        if (!std::filesystem::is_empty(path_)) {
            beside_file_->stream_ << std::ifstream{path_, std::ios::binary}.rdbuf() << std::flush;
        }
        return beside_file_->try_commit(durability);
    }
    if (error == std::errc::device_or_resource_busy &&
        std::chrono::steady_clock::now() < deadline_) {
        return false;
    }
    if (error) {
        throw std::system_error(error);
    }
    if (durability == Durability::flushed) {
        flush_to_disk(folder);
    }
    return true;
}

void Draft::commit(Durability durability) {
    while (!try_commit(durability)) {
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
}

void replace_file(const std::filesystem::path& file, std::string_view text,
                  const std::filesystem::path& drafts, Durability durability) {
    Draft draft{file, drafts};
    draft.append(text);
    draft.commit(durability);
}

void remove_dead_drafts(const std::filesystem::path& folder) {
    const auto now = std::filesystem::file_time_type::clock::now();
    std::error_code ignored;
    for (std::filesystem::directory_iterator file{folder, ignored}; file != end(file);
         file.increment(ignored)) {
        if (file->path().extension() != kDraftExtension || !file->is_regular_file(ignored)) {
            continue;
        }
        // One that is empty and new may be about to be locked.
        const auto written = file->last_write_time(ignored);
        const bool just_made = file->file_size(ignored) == 0 &&
                               written > now - std::chrono::minutes{1} &&
                               written < now + std::chrono::minutes{1};
        if (!just_made && !FileLock{file->path()}.busy()) {
            std::filesystem::remove(*file, ignored);
        }
    }
}

}  // namespace seabattle::os
