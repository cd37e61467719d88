#include "store/game_index.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "rules/rules_notation.hpp"
#include "store/formats.hpp"
#include "store/json.hpp"
#include "store/layout.hpp"
#include "store/phrases.hpp"

namespace seabattle::store {
namespace {

/// The version is in the name, so that no release misreads another's cache.
constexpr const char* kIndexFile = "cache/games-6.jsonl";
constexpr int kVersionsInTsv = 4;

/// A line's values in their order. They go without names, which would take most of the reading.
template <typename Entry>
auto indexed_values(Entry& entry) {
    auto& game = entry.summary;
    return std::tie(game.file, entry.stamp.bytes, entry.stamp.modified, game.player, game.ended,
                    game.purpose, game.rules, game.level, game.assisted, game.on_paper, game.won,
                    game.resigned, game.shots, game.hits, game.identity, game.friend_name,
                    game.undecided, game.rival, game.rival_shots, game.rival_hits, game.ships_left,
                    game.longest_run, game.waste, game.id, game.listed_at, game.claimed,
                    game.program_name, game.on_old_ladder);
}

struct IndexWriter {
    Json operator()(const auto& plain) const { return plain; }
    Json operator()(Time time) const { return time.time_since_epoch().count(); }
    Json operator()(game::Purpose purpose) const { return kPurposeWords.name(purpose); }
    Json operator()(const Rules& rules) const { return to_string(rules); }
    Json operator()(ai::Level level) const { return ai::kLevelWords.name(level); }
    template <typename Value>
    Json operator()(const std::optional<Value>& value) const {
        return value ? (*this)(*value) : Json{};
    }
};

struct IndexReader {
    void operator()(const Json& json, auto& plain) const { json.get_to(plain); }
    void operator()(const Json& json, Time& time) const {
        time = Time{std::chrono::seconds{json.get<std::int64_t>()}};
    }
    void operator()(const Json& json, game::Purpose& purpose) const {
        purpose = Field{json}.keyword(kPurposeWords);
    }
    void operator()(const Json& json, Rules& rules) { rules = read_rules(Field{json}.text()); }
    void operator()(const Json& json, ai::Level& level) const {
        level = Field{json}.keyword(ai::kLevelWords);
    }
    template <typename Value>
    void operator()(const Json& json, std::optional<Value>& value) const {
        if (!json.is_null()) {
            (*this)(json, value.emplace());
        }
    }

    RulesReader read_rules;
};

/// What a line has before its values: their FNV-1a, which catches a line that was torn or altered.
std::string line_start(std::string_view values) {
    std::uint32_t hash = 0x811c'9dc5U;
    for (const char byte : values) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x0100'0193U;
    }
    return fmt::format(R"({{"check":"{:08x}","game":)", hash);
}

/// It begins with the line break, so that it stands alone even after a torn line.
std::string index_line(const GameIndex::Entry& entry) {
    Json list = Json::array();
    std::apply([&](const auto&... value) { (list.push_back(IndexWriter{}(value)), ...); },
               indexed_values(entry));
    const std::string values = list.dump(-1, ' ', false, Json::error_handler_t::replace);
    return '\n' + line_start(values) + values + '}';
}

/// Empty if the line is damaged.
std::optional<GameIndex::Entry> parse_index_line(std::string_view line, IndexReader& read) try {
    std::string_view values = line.substr(std::min(line.find('['), line.size() - 1));
    values.remove_suffix(1);
    if (!line.starts_with(line_start(values)) || !line.ends_with('}')) {
        return std::nullopt;
    }
    const Json list = Json::parse(values);
    GameIndex::Entry entry;
    std::size_t place = 0;
    std::apply([&](auto&... value) { (read(list.at(place++), value), ...); },
               indexed_values(entry));
    return entry;
} catch (const Json::exception&) {
    return std::nullopt;
} catch (const BadInput&) {
    return std::nullopt;
}

std::string in_games_folder(const std::string& file) {
    return fmt::format("{}/{}", kGamesFolder, file);
}

}  // namespace

FileKind<game::Record> record_kind() {
    return {Notice::Subject::finished_game,
            [](std::string_view text) { return parse_record(text); }};
}

void GameIndex::add(const career::Summary& summary) {
    if (const std::optional<os::Stamp> stamp = folder_->stamp(in_games_folder(summary.file))) {
        const Entry& entry = entries_[summary.file] = {*stamp, summary};
        folder_->extend_cache(kIndexFile, index_line(entry));
    }
}

void GameIndex::note_waste(const std::string& file, double waste) {
    if (const auto entry = entries_.find(file); entry != entries_.end()) {
        entry->second.summary.waste = waste;
        folder_->extend_cache(kIndexFile, index_line(entry->second));
    }
}

std::optional<game::Record> GameIndex::record(const std::string& file) {
    return folder_->load(in_games_folder(file), record_kind());
}

void GameIndex::read_cache() {
    const std::string text = folder_->read_cache(kIndexFile);
    const std::vector<std::string_view> lines = split(text, "\n");
    cached_lines_ = lines.size();
    IndexReader reader;
    for (const std::string_view line : lines) {
        if (std::optional<Entry> entry = parse_index_line(line, reader)) {
            Entry& known = entries_[entry->summary.file];
            known = std::move(*entry);
        }
    }
    for (int version = 1; version <= kVersionsInTsv; ++version) {
        folder_->remove_cache(fmt::format("cache/games-{}.tsv", version));
    }
}

void GameIndex::compare_with_folder() {
    std::unordered_map<std::string, Entry> current;
    for (os::ListedFile& file : folder_->list(kGamesFolder, Notice::Subject::finished_game)) {
        auto known = entries_.extract(file.name);
        if (known && known.mapped().stamp == file.stamp) {
            current.insert(std::move(known));
        } else {
            unread_.push_back(std::move(file));
        }
    }
    entries_ = std::move(current);
    if (cached_lines_ > entries_.size() + entries_.size() / 4) {
        std::string text;
        for (const auto& [file, entry] : entries_) {
            text += index_line(entry);
        }
        folder_->write_cache(kIndexFile, text);
        cached_lines_ = entries_.size();
    }
}

std::size_t GameIndex::catch_up(std::chrono::milliseconds budget) {
    if (!cached_lines_) {
        read_cache();
    }
    if (unread_.empty()) {
        compare_with_folder();
    }
    const auto stop = std::chrono::steady_clock::now() + budget;
    const FileKind<game::Record> to_summarise{
        Notice::Subject::finished_game,
        [](std::string_view text) { return parse_record(text, Scrutiny::summary); }};

    while (!unread_.empty()) {
        const os::ListedFile file = std::move(unread_.back());
        unread_.pop_back();
        if (const std::optional<game::Record> game =
                folder_->load(in_games_folder(file.name), to_summarise)) {
            unsaved_ +=
                index_line(entries_[file.name] = {file.stamp, career::summarise(*game, file.name)});
            ++*cached_lines_;
        }
        if (std::chrono::steady_clock::now() >= stop) {
            break;
        }
    }
    // A browser stores the whole file again for every addition.
    if (constexpr std::size_t kBatchBytes = 256'000;
        unread_.empty() || unsaved_.size() > kBatchBytes) {
        folder_->extend_cache(kIndexFile, std::exchange(unsaved_, {}));
    }
    return unread_.size();
}

std::vector<const career::Summary*> GameIndex::games() const {
    std::vector<const career::Summary*> all;
    all.reserve(entries_.size());
    for (const auto& [file, entry] : entries_) {
        all.push_back(&entry.summary);
    }
    return all;
}

std::set<std::string> GameIndex::files_of(const std::string& id) {
    if (!cached_lines_) {
        read_cache();
    }
    std::set<std::string> files;
    for (const auto& [file, entry] : entries_) {
        if (entry.summary.id == id) {
            files.insert(file);
        }
    }
    return files;
}

std::optional<Time> GameIndex::place_for(const game::Record& record) {
    if (!cached_lines_) {
        read_cache();
    }
    Time last{};
    for (const auto& [file, entry] : entries_) {
        last = std::max(last, entry.summary.listed_at);
    }
    return last > record.ended ? std::optional{last + std::chrono::seconds{1}} : std::nullopt;
}

std::vector<career::Summary> GameIndex::games_of(const std::string& player) const {
    std::vector<const Entry*> found;
    for (const auto& [file, entry] : entries_) {
        if (entry.summary.player == player || entry.summary.rival == player) {
            found.push_back(&entry);
        }
    }
    std::ranges::sort(found, std::greater{}, [](const Entry* entry) {
        return std::tie(entry->summary.listed_at, entry->stamp.modified, entry->summary.file);
    });
    std::set<std::pair<Time, std::string_view>> seen;
    std::vector<career::Summary> games;
    games.reserve(found.size());
    for (const Entry* const entry : found) {
        if (seen.emplace(entry->summary.ended, entry->summary.identity).second) {
            games.push_back(entry->summary.player == player ? entry->summary
                                                            : entry->summary.mirrored());
        }
    }
    // A game has one ending. Whoever played it out again on another device had seen it before.
    std::set<std::pair<std::string_view, std::string_view>> ended;
    for (std::size_t left = games.size(); left > 0; --left) {
        career::Summary& game = games[left - 1];
        const std::string_view start =
            std::string_view{game.identity}.substr(0, game.identity.rfind('-'));
        if (!ended.emplace(game.id, start).second) {
            game.purpose = game::Purpose::practice;
        }
    }
    return games;
}

}  // namespace seabattle::store
