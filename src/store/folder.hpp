#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "os/draft.hpp"
#include "os/files.hpp"
#include "store/notice.hpp"

namespace seabattle::store {

/// One kind of file, and how to read it.
template <typename Value>
struct FileKind {
    Notice::Subject subject = Notice::Subject::folder;
    std::function<Value(std::string_view)> parse;
};

/// The data folder as a place where nothing goes wrong. A file that cannot be understood is moved
/// aside; a change that the disk refuses waits in memory, where reads find it, and is tried again.
/// Names are relative, as in "games/a.json".
class Folder {
public:
    /// With no root, every change stays in memory.
    explicit Folder(std::optional<std::filesystem::path> root);
    Folder(const Folder&) = delete;
    Folder(Folder&&) = delete;
    Folder& operator=(const Folder&) = delete;
    Folder& operator=(Folder&&) = delete;
    ~Folder();

    [[nodiscard]] const std::optional<std::filesystem::path>& root() const { return root_; }

    using Lock = std::shared_ptr<const os::FileLock>;
    /// While it is held, no other copy of the game changes a file. It waits for one that is at it.
    [[nodiscard]] Lock lock();
    /// Whether another copy has changed the settings, a player or an unfinished game since the last
    /// call.
    bool changed_elsewhere();
    /// Goes on with the writes that another program was in the way of. True once there are none.
    bool write_held_files();

    /// Empty if the file is missing, or had to be set aside.
    template <typename Value>
    std::optional<Value> load(const std::string& name, const FileKind<Value>& kind) {
        std::optional<Value> value;
        read(name, kind.subject, [&](std::string_view text) { value = kind.parse(text); });
        return value;
    }

    /// Replaces a file, but first looks at what anyone else has put there, in case that must be
    /// set aside.
    template <typename Value>
    void save(const std::string& name, const FileKind<Value>& kind, std::string text,
              os::Durability durability) {
        if (!is_as_last_written(name)) {
            load(name, kind);
        }
        write(name, std::move(text), durability);
    }

    /// Whether the file still says `seen`, which is empty for no file. One that cannot be
    /// understood hides no news, so it counts as unchanged.
    template <typename Value>
    bool holds(const std::string& name, const FileKind<Value>& kind,
               const std::optional<Value>& seen, std::string (*text_of)(const Value&)) {
        if (!stamp(name)) {
            return !seen || unread_.contains(name) || moved_aside_.contains(name);
        }
        const std::string expected = seen ? text_of(*seen) : "";
        bool same = true;
        read(name, kind.subject, [&](std::string_view text) {
            same = (seen && text == expected) || text_of(kind.parse(text)) == expected;
        });
        return same;
    }
    void remove(const std::string& name);
    /// Empty if there is no such file.
    [[nodiscard]] std::optional<os::Stamp> stamp(const std::string& name) const;
    /// The JSON files of a subfolder, by their bare names.
    std::vector<os::ListedFile> list(const std::string& subfolder, Notice::Subject subject);

    /// For what can be worked out again: failures pass in silence.
    [[nodiscard]] std::string read_cache(const std::string& name) const;
    void write_cache(const std::string& name, std::string_view text) const;
    void remove_cache(const std::string& name) const;
    void extend_cache(const std::string& name, std::string_view text) const;

    std::vector<Notice> take_notices();

private:
    void read(const std::string& name, Notice::Subject subject,
              const std::function<void(std::string_view)>& parse);
    void write(const std::string& name, std::string text, os::Durability durability);
    void put_off(const std::string& name, std::optional<std::string> text);
    [[nodiscard]] std::optional<os::Stamp> stamp_on_disk(const std::string& name) const;
    [[nodiscard]] std::map<std::string, os::Stamp> shared_stamps() const;
    /// False if it has to be tried again soon.
    bool write_to_disk(const std::string& name, os::Durability durability);
    [[nodiscard]] bool is_as_last_written(const std::string& name) const;
    void leave_unread(const std::string& name);
    void report_obstacle(const std::filesystem::path& obstacle, const std::string& name,
                         Notice::Subject subject);
    void set_aside(const std::string& name, Notice notice);
    [[nodiscard]] bool would_lose_unread(const std::string& name) const;
    bool try_on_disk(const std::string& name, os::Durability durability);
    void retry_unwritten();

    std::optional<std::filesystem::path> root_;
    /// One that is not on the disk.
    struct Change {
        /// Empty for a removal.
        std::optional<std::string> text;
        /// The file that it is meant to replace.
        std::optional<os::Stamp> over;
        /// While another program is in the way.
        std::unique_ptr<os::Draft> draft;
    };
    std::map<std::string, Change> unwritten_;
    /// Files that would not open, or would not move aside. They are never written over.
    std::set<std::string> unread_;
    /// By this copy, and not written since.
    std::set<std::string> moved_aside_;
    std::map<std::string, std::optional<os::Stamp>> written_;
    std::set<std::filesystem::path> reported_obstacles_;
    std::vector<Notice> notices_;
    bool told_cannot_write_ = false;
    /// Of the files that two copies may both change, as this one last knew them.
    std::map<std::string, os::Stamp> shared_stamps_;
    std::weak_ptr<const os::FileLock> lock_;
    /// The last wait for the lock was in vain.
    bool lock_is_stuck_ = false;
};

}  // namespace seabattle::store
