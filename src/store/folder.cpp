#include "store/folder.hpp"

#include <fmt/format.h>

#include <system_error>
#include <utility>

#include "store/formats.hpp"

namespace seabattle::store {
namespace {

constexpr const char* kDraftsFolder = "drafts";
constexpr const char* kAsideFolder = "aside";
/// The index of a million games.
constexpr std::size_t kMaxCacheBytes = 256'000'000;

/// "games/a.json" becomes "games-a.json", then "games-a.2.json" and so on.
std::filesystem::path free_place(const std::filesystem::path& aside, std::string name) {
    std::ranges::replace(name, '/', '-');
    std::filesystem::path place = aside / name;
    const std::string stem = place.stem().string();
    for (int copy = 2; os::stamp_of(place); ++copy) {
        place = aside / fmt::format("{}.{}.json", stem, copy);
    }
    return place;
}

std::error_code move_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::error_code error;
    std::filesystem::create_directories(to.parent_path(), error);
    std::filesystem::rename(from, to, error);
    return error;
}

template <typename Work>
void ignoring_the_disk(const Work& work) {
    try {
        work();
    } catch (const std::system_error&) {
        // A cache only saves time.
    }
}

}  // namespace

Folder::Folder(std::optional<std::filesystem::path> root) : root_(std::move(root)) {
    if (root_) {
        root_ = root_->empty() ? "." : *root_;
        os::sweep_drafts(*root_ / kDraftsFolder);
    }
}

Folder::~Folder() {
    retry_waiting();
}

void Folder::read(const std::string& name, Notice::Subject subject,
                  const std::function<void(std::string_view)>& parse) {
    try {
        std::optional<std::string> text;
        if (const auto change = waiting_.find(name); change != waiting_.end()) {
            text = change->second;
        } else if (stamp(name)) {
            text = read_document(*root_ / name);
        }
        if (text) {
            parse(*text);
        }
    } catch (const Unreadable& error) {
        // It may be whole, and readable again tomorrow, so it stays where it is.
        untouchable_.insert(name);
        waiting_[name].reset();
        notices_.push_back({Notice::Kind::unreadable, subject, *root_ / name, error.what()});
    } catch (const NewerVersion& error) {
        set_aside(name, {Notice::Kind::newer_version, subject, name, error.what()});
    } catch (const BadInput& error) {
        set_aside(name, {Notice::Kind::damaged, subject, name, error.what()});
    }
}

void Folder::set_aside(const std::string& name, Notice notice) {
    if (waiting_.contains(name)) {
        waiting_[name].reset();
    } else {
        notice.path = free_place(*root_ / kAsideFolder, name);
        if (move_file(*root_ / name, notice.path)) {
            if (!stamp(name)) {
                return;  // Another copy of the game got there first.
            }
            notice.path = *root_ / name;
            untouchable_.insert(name);
            waiting_[name].reset();
        }
    }
    notices_.push_back(std::move(notice));
}

bool Folder::is_own_work(const std::string& name) const {
    const auto last = written_.find(name);
    return waiting_.contains(name) || (last != written_.end() && last->second == stamp(name));
}

void Folder::write(const std::string& name, std::string text, os::Outlast outlast) {
    waiting_[name] = std::move(text);
    if (try_on_disk(name, outlast)) {
        retry_waiting();
    }
}

void Folder::remove(const std::string& name) {
    if (stamp(name)) {
        waiting_[name].reset();
        retry_waiting();
    }
}

void Folder::move(const std::string& from, const std::string& to, std::string text) {
    if (waiting_.contains(from) || waiting_.contains(to) || !root_ ||
        move_file(*root_ / from, *root_ / to)) {
        write(to, std::move(text), os::Outlast::power_cut);
        remove(from);
    }
}

bool Folder::try_on_disk(const std::string& name, os::Outlast outlast) {
    if (!root_) {
        return false;
    }
    try {
        const std::optional<std::string>& text = waiting_.at(name);
        if (untouchable_.contains(name)) {
            throw std::system_error(std::make_error_code(std::errc::file_exists));
        }
        if (text) {
            os::replace_file(*root_ / name, *text, *root_ / kDraftsFolder, outlast);
        } else {
            std::filesystem::remove(*root_ / name);
        }
    } catch (const std::system_error& error) {
        if (!std::exchange(told_cannot_write_, true)) {
            notices_.push_back({Notice::Kind::cannot_write, Notice::Subject::folder, *root_,
                                error.code().message()});
        }
        return false;
    }
    waiting_.erase(name);
    written_[name] = stamp(name);
    return true;
}

void Folder::retry_waiting() {
    // Removals wait for every write: a save must outlive its game until the record is safe.
    for (const bool writes : {true, false}) {
        for (auto next = waiting_.begin(); next != waiting_.end();) {
            const std::string name = next->first;
            const bool due = next->second.has_value() == writes && !untouchable_.contains(name);
            ++next;
            if (due && !try_on_disk(name, os::Outlast::power_cut)) {
                return;
            }
        }
    }
}

std::optional<os::Stamp> Folder::stamp(const std::string& name) const {
    if (const auto change = waiting_.find(name); change != waiting_.end()) {
        return change->second ? std::optional{os::Stamp{}} : std::nullopt;
    }
    return root_ ? os::stamp_of(*root_ / name) : std::nullopt;
}

std::vector<os::ListedFile> Folder::list(const std::string& subfolder) const {
    const std::string prefix = subfolder + '/';
    std::vector<os::ListedFile> files;
    if (root_) {
        files = os::list_files(*root_ / subfolder);
    }
    std::erase_if(files, [&](const os::ListedFile& file) {
        return file.name.starts_with('.') || !file.name.ends_with(".json") ||
               waiting_.contains(prefix + file.name);
    });
    for (const auto& [name, text] : waiting_) {
        if (text && name.starts_with(prefix)) {
            files.push_back({name.substr(prefix.size()), {}});
        }
    }
    return files;
}

std::string Folder::read_cache(const std::string& name) const {
    std::string text;
    if (root_) {
        ignoring_the_disk(
            [&] { text = os::read_file(*root_ / name, kMaxCacheBytes).value_or(""); });
    }
    return text;
}

void Folder::write_cache(const std::string& name, std::string_view text) const {
    if (root_) {
        ignoring_the_disk([&] {
            os::replace_file(*root_ / name, text, *root_ / kDraftsFolder, os::Outlast::kill);
        });
    }
}

void Folder::extend_cache(const std::string& name, std::string_view text) const {
    if (root_ && !text.empty()) {
        ignoring_the_disk([&] { os::append_to_file(*root_ / name, text); });
    }
}

std::vector<Notice> Folder::take_notices() {
    return std::exchange(notices_, {});
}

}  // namespace seabattle::store
