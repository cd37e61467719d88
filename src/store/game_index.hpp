#pragma once

#include <chrono>
#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "career/summary.hpp"
#include "store/folder.hpp"

namespace seabattle::store {

FileKind<game::Record> record_kind();

/// A summary of each file in the games folder, cached so that no record is read twice. The records
/// are the truth: a line of the cache counts only while its file's size and time are unchanged.
class GameIndex {
public:
    explicit GameIndex(Folder& folder) : folder_(&folder) {}

    /// Notes a game that has just been filed, without reading the cache.
    void add(const career::Summary& summary);
    void note_waste(const std::string& file, double waste);
    /// Reads new and changed records for about this long, and returns how many are left.
    std::size_t catch_up(std::chrono::milliseconds budget);
    /// Newest first, as of the last catch_up(). Copies of one record count once, and a game's
    /// second ending is practice.
    [[nodiscard]] std::vector<career::Summary> games_of(const std::string& player) const;
    /// Everyone's, likewise, in no order and with copies. They last until the index changes.
    [[nodiscard]] std::vector<const career::Summary*> games() const;
    /// The Record::listed_at that a game needs to come after all the others.
    std::optional<Time> place_for(const game::Record& record);
    /// Of the records with this id, as far as the index knows.
    std::set<std::string> files_of(const std::string& id);
    /// Empty if the file is gone or had to be set aside.
    std::optional<game::Record> record(const std::string& file);

    struct Entry {
        os::Stamp stamp;
        career::Summary summary;
    };

private:
    void read_cache();
    void compare_with_folder();

    Folder* folder_;
    std::unordered_map<std::string, Entry> entries_;
    std::vector<os::ListedFile> unread_;
    /// Lines that the cache has yet to get.
    std::string unsaved_;
    /// Dead ones included. Empty until the cache is read.
    std::optional<std::size_t> cached_lines_;
};

}  // namespace seabattle::store
