#include "store/progress_format.hpp"

#include <fmt/format.h>

#include <limits>

#include "rules/notation.hpp"
#include "rules/rules_notation.hpp"
#include "store/daily.hpp"
#include "store/phrases.hpp"

namespace seabattle::store {
namespace {

Observation parse_position(std::string_view shots, const Rules& rules) {
    Observation position{rules};
    for (const Shot& shot : play::parse_shots(shots, rules.size)) {
        position.record(shot);
    }
    return position.all_sunk() || position.unmarked().empty()
               ? throw BadInput("there is nothing left to fire at")
               : position;
}

std::pair<Day, int> parse_daily_result(std::string_view text) {
    const Day day = parse_day(cut_word(text));
    const std::uint64_t shots = parse_unsigned(text).value_or(0);
    if (shots == 0 || std::cmp_greater(shots, Rules{}.size.area())) {
        throw BadInput("a result is a date and a number of shots, not " + in_quotes(text));
    }
    return {day, static_cast<int>(shots)};
}

DailyTry parse_daily_try(std::string_view text) {
    const Day day = parse_day(cut_word(text));
    return {day, parse_cell_list(text, Rules{}.size)};
}

/// Version 2 kept only the last try.
std::vector<DailyTry> daily_tries_from(const Field& progress) {
    std::vector<DailyTry> tries;
    if (const std::optional<Field> last = progress.find("daily_day")) {
        tries.push_back({last->parsed(parse_day),
                         progress["daily_shots"].parsed(parse_cell_list, Rules{}.size)});
    } else {
        for (const Field& line : progress["daily_tries"].items(Progress::kMaxDailyTries)) {
            tries.push_back(line.parsed(parse_daily_try));
        }
    }
    std::erase_if(tries, [](const DailyTry& begun) { return begun.shots.empty(); });
    return tries;
}

}  // namespace

Json progress_json(const Progress& progress) {
    Json json{{"lessons", progress.lessons}, {"drills_done", progress.drills_done},
              {"drills", Json::array()},     {"drilled", progress.drilled},
              {"daily", Json::array()},      {"daily_tries", Json::array()}};
    for (const Drill& drill : progress.drills) {
        json["drills"].push_back({{"rules", to_string(drill.position.rules())},
                                  {"shots", play::shots_text(drill.position.shots())},
                                  {"due", drill.due},
                                  {"solved", drill.solved}});
    }
    for (const auto& [day, shots] : progress.daily) {
        json["daily"].push_back(fmt::format("{} {}", day_text(day), shots));
    }
    for (const auto& [day, shots] : progress.daily_tries) {
        json["daily_tries"].push_back(fmt::format("{} {}", day_text(day), to_string(shots)));
    }
    return json;
}

Progress progress_from(const Field& field) {
    constexpr int kMost = std::numeric_limits<int>::max() / 2;
    constexpr std::size_t kMostLessons = 100;
    Progress progress{.drills_done = field["drills_done"].number(0, kMost),
                      .daily_tries = daily_tries_from(field)};
    for (const Field& lesson : field["lessons"].items(kMostLessons)) {
        progress.lessons.insert(lesson.text());
    }
    if (const std::optional<Field> drilled = field.find("drilled")) {
        for (const Field& game : drilled->items(Progress::kDrilledGames)) {
            progress.drilled.push_back(game.text());
        }
    }
    RulesReader read_rules;
    for (const Field& drill : field["drills"].items(Progress::kMaxDrills)) {
        progress.drills.push_back(
            {drill["shots"].parsed(parse_position, drill["rules"].parsed(read_rules)),
             drill["due"].number(0, kMost), drill["solved"].flag()});
    }
    for (const Field& result : field["daily"].items(Progress::kMaxDays)) {
        progress.daily.insert(result.parsed(parse_daily_result));
    }
    return progress;
}

}  // namespace seabattle::store
