#include "store/phrases.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/notation.hpp"
#include "rules/rules_notation.hpp"
#include "store/player.hpp"

namespace seabattle::store {
namespace {

/// Zero unless they are all there, and all digits.
int digits_at(std::string_view text, std::size_t start, std::size_t count) {
    const bool there = start + count <= text.size();
    return there ? static_cast<int>(parse_unsigned(text.substr(start, count)).value_or(0)) : 0;
}

/// A date and a time of day, taken as UTC.
std::optional<play::Time> clock_reading(std::string_view text) {
    const std::chrono::sys_days day{std::chrono::year{digits_at(text, 0, 4)} /
                                    digits_at(text, 5, 2) / digits_at(text, 8, 2)};
    const play::Time time = day + std::chrono::hours{digits_at(text, 11, 2)} +
                            std::chrono::minutes{digits_at(text, 14, 2)} +
                            std::chrono::seconds{digits_at(text, 17, 2)};
    std::string spelled{text};
    std::ranges::replace(spelled, ' ', 'T');
    // Whatever is wrong with the text, such as a 30th of February, does not come back.
    return time_text(time) == spelled + 'Z' ? std::optional{time} : std::nullopt;
}

/// From Z, +05:30 or -0500.
std::optional<std::chrono::minutes> offset_of(std::string_view zone) {
    if (zone == "Z") {
        return std::chrono::minutes{0};
    }
    const bool colon = zone.find(':') != std::string_view::npos;
    const bool behind = zone.starts_with('-');
    const int hours = digits_at(zone, 1, 2);
    const int minutes = digits_at(zone, colon ? 4 : 3, 2);
    if (zone != fmt::format("{}{:02}{}{:02}", behind ? '-' : '+', hours % 24, colon ? ":" : "",
                            minutes % 60)) {
        return std::nullopt;
    }
    return std::chrono::minutes{(behind ? -1 : 1) * (60 * hours + minutes)};
}

}  // namespace

std::string time_text(play::Time time) {
    const auto day = std::chrono::floor<std::chrono::days>(time);
    const std::chrono::year_month_day date{day};
    const std::chrono::hh_mm_ss clock{time - day};
    return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}Z", int{date.year()},
                       unsigned{date.month()}, unsigned{date.day()}, clock.hours().count(),
                       clock.minutes().count(), clock.seconds().count());
}

play::Time parse_time(std::string_view text) {
    // Tools that write JSON again may respell a time in any of the ways that RFC 3339 allows.
    constexpr std::size_t kClockEnd = std::string_view{"2025-03-09T18:04:05"}.size();
    std::string_view zone = text.substr(std::min(kClockEnd, text.size()));
    if (zone.starts_with('.')) {
        zone.remove_prefix(std::min(zone.find_first_not_of("0123456789", 1), zone.size()));
    }
    const std::optional<std::chrono::minutes> offset = offset_of(zone);
    const std::optional<play::Time> clock = clock_reading(text.substr(0, kClockEnd));
    // An offset can carry the time out of the years that have four digits.
    if (!clock || !offset || !clock_reading(time_text(*clock - *offset).substr(0, kClockEnd))) {
        throw BadInput(fmt::format("a time is like 2025-03-09T18:04:05Z, not {}", in_quotes(text)));
    }
    return *clock - *offset;
}

std::string volley_text(const Volley& volley) {
    std::string shots;
    for (const Shot& shot : volley.shots) {
        shots += fmt::format("{}{} {}", shots.empty() ? "" : ", ", to_string(shot.cell),
                             to_string(shot.answer));
    }
    return fmt::format("{}: {}", kSeatWords.name(volley.shooter), shots);
}

Volley parse_volley(std::string_view text) {
    const std::vector<std::string_view> halves = split(text, ":");
    if (halves.size() != 2) {
        throw BadInput(fmt::format("a volley is like \"home: C3 miss\", not {}", in_quotes(text)));
    }
    Volley volley{kSeatWords.parse(trimmed(halves.front()))};
    for (const std::string_view piece : split(halves.back(), ",")) {
        const std::string_view shot = trimmed(piece);
        const std::string_view cell = shot.substr(0, shot.find(' '));
        volley.shots.push_back({parse_cell(cell, kLargestBoard),
                                parse_answer(shot.substr(cell.size()), kLargestBoard)});
    }
    return volley;
}

std::vector<Cell> parse_cell_list(std::string_view text, BoardSize size) {
    std::vector<Cell> cells;
    CellSet listed;
    for (const std::string_view word : split(text)) {
        const Cell cell = parse_cell(word, size);
        if (listed.contains(cell)) {
            throw BadInput(fmt::format("{} is listed twice", to_string(cell)));
        }
        listed.insert(cell);
        cells.push_back(cell);
    }
    return cells;
}

std::string parse_name(std::string_view text) {
    if (const std::optional<std::string> name = tidy_name(text)) {
        return *name;
    }
    throw BadInput(fmt::format("a name is up to {} printable characters, not {}",
                               kMaxNameCharacters, in_quotes(text)));
}

const Rules& RulesReader::operator()(std::string_view text) {
    auto found = known_.find(text);
    if (found == known_.end()) {
        found = known_.emplace(text, parse_played_rules(text)).first;
    }
    return found->second;
}

ai::Encounter parse_memory_line(std::string_view text, RulesReader& read_rules) {
    const std::vector<std::string_view> parts = split(text, ";");
    if (parts.size() != 2 && parts.size() != 3) {
        throw BadInput(
            fmt::format("a remembered game is \"RULES; FLEET; SHOTS\", not {}", in_quotes(text)));
    }
    ai::Encounter game{read_rules(parts[0]), std::nullopt, {}};
    if (trimmed(parts[1]) != "?") {
        game.fleet = parse_fleet(parts[1], game.rules);
    }
    if (parts.size() == 3) {
        game.shots = parse_cell_list(parts[2], game.rules.size);
    }
    return game;
}

}  // namespace seabattle::store
