#include "store/game_index.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <set>
#include <tuple>
#include <utility>

#include "rules/rules_notation.hpp"
#include "store/formats.hpp"
#include "store/layout.hpp"
#include "store/phrases.hpp"

namespace seabattle::store {
namespace {

/// The version is in the name, so that two releases never fight over one cache.
constexpr const char* kIndexFile = "cache/games-4.tsv";

/// FNV-1a. It catches a line that was torn by a kill, or altered.
std::string line_check(std::string_view line) {
    std::uint32_t hash = 0x811c'9dc5U;
    for (const char byte : line) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x0100'0193U;
    }
    return fmt::format("{:08x}", hash);
}

std::string name_field(const std::optional<std::string>& name) {
    return name ? '@' + *name : "-";
}

std::optional<std::string> name_in(std::string_view field) {
    return field == "-" ? std::nullopt : std::optional<std::string>{field.substr(1)};
}

/// It begins with the line break, so that it stands alone even after a torn line.
std::string index_line(const GameIndex::Entry& entry) {
    const career::Summary& game = entry.summary;
    const std::string fields = fmt::format(
        "\t{}\t{}\t{}\t@{}\t{}\t{}\t{}\t{}\t{:d}\t{:d}\t{:d}\t{:d}\t{}\t{}\t{}\t{}\t{:d}"
        "\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}",
        game.file, entry.stamp.bytes, entry.stamp.modified, game.player,
        game.ended.time_since_epoch().count(), kPurposeWords.name(game.purpose),
        to_string(game.rules), game.level ? ai::kLevelWords.name(*game.level) : "-", game.assisted,
        game.on_paper, game.won, game.resigned, game.shots, game.hits, game.identity,
        name_field(game.friend_name), game.undecided, name_field(game.rival), game.rival_shots,
        game.rival_hits, game.ships_left, game.longest_run, game.aim, game.id,
        game.listed_at.time_since_epoch().count());
    return '\n' + line_check(fields) + fields;
}

template <typename Number>
Number index_number(std::string_view digits) {
    Number value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value;
}

GameIndex::Entry parse_index_line(std::string_view line, RulesReader& read_rules) {
    const std::vector<std::string_view> fields = split(line, "\t");
    if (fields.size() != 26 || fields[0] != line_check(line.substr(fields[0].size()))) {
        throw BadInput("the line is damaged");
    }
    return {
        {index_number<std::int64_t>(fields[2]), index_number<std::int64_t>(fields[3])},
        {.file = std::string{fields[1]},
         .player = std::string{fields[4].substr(1)},
         .ended = Time{std::chrono::seconds{index_number<std::int64_t>(fields[5])}},
         .purpose = kPurposeWords.parse(fields[6]),
         .rules = read_rules(fields[7]),
         .level = fields[8] == "-" ? std::nullopt : std::optional{ai::kLevelWords.parse(fields[8])},
         .assisted = fields[9] == "1",
         .on_paper = fields[10] == "1",
         .won = fields[11] == "1",
         .resigned = fields[12] == "1",
         .shots = index_number<std::uint8_t>(fields[13]),
         .hits = index_number<std::uint8_t>(fields[14]),
         .identity = std::string{fields[15]},
         .friend_name = name_in(fields[16]),
         .undecided = fields[17] == "1",
         .rival = name_in(fields[18]),
         .rival_shots = index_number<std::uint8_t>(fields[19]),
         .rival_hits = index_number<std::uint8_t>(fields[20]),
         .ships_left = index_number<std::uint8_t>(fields[21]),
         .longest_run = index_number<std::uint8_t>(fields[22]),
         .aim = index_number<std::uint16_t>(fields[23]),
         .id = std::string{fields[24]},
         .listed_at = Time{std::chrono::seconds{index_number<std::int64_t>(fields[25])}}}};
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

std::optional<game::Record> GameIndex::record(const std::string& file) {
    return folder_->load(in_games_folder(file), record_kind());
}

void GameIndex::read_cache() {
    const std::string text = folder_->read_cache(kIndexFile);
    const std::vector<std::string_view> lines = split(text, "\n");
    cached_lines_ = lines.size();
    RulesReader read_rules;
    for (const std::string_view line : lines) {
        try {
            const Entry entry = parse_index_line(line, read_rules);
            entries_[entry.summary.file] = entry;
        } catch (const BadInput&) {
            // Its record will be read again.
        }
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
