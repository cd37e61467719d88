#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <memory>
#include <optional>
#include <string_view>

#include "os/disk.hpp"

namespace seabattle::os {

enum class Durability : std::uint8_t {
    buffered,  ///< quick, and outlasts a kill
    whole,     ///< a power cut may bring the old content back, but damages neither
    flushed,   ///< waits for the disk, and outlasts a power cut
};

/// A file's next content, which then takes its place in one step: at every moment the file is
/// wholly old or wholly new. Only this user can read it. It writes through links, to any disk, and
/// throws std::system_error when it fails.
class Draft {
public:
    /// Until it is committed or dropped, it lies in the folder `drafts`.
    Draft(const std::filesystem::path& file, const std::filesystem::path& drafts);
    Draft(const Draft&) = delete;
    Draft(Draft&&) = delete;
    Draft& operator=(const Draft&) = delete;
    Draft& operator=(Draft&&) = delete;
    ~Draft();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    void append(std::string_view text);
    /// False while another program holds either file, as a virus scanner does on Windows. After two
    /// seconds of that it fails.
    bool try_commit(Durability durability);
    /// Waits instead.
    void commit(Durability durability);

private:
    std::filesystem::path file_;
    std::filesystem::path path_;
    /// It tells this draft from one that a killed program left.
    std::optional<FileLock> lock_;
    std::ofstream stream_;
    std::chrono::steady_clock::time_point deadline_;
    /// Its copy, if the file is on another disk.
    std::unique_ptr<Draft> beside_file_;
};

void replace_file(const std::filesystem::path& file, std::string_view text,
                  const std::filesystem::path& drafts, Durability durability);
/// Removes the drafts that killed programs left. Never fails.
void remove_dead_drafts(const std::filesystem::path& folder);

}  // namespace seabattle::os
