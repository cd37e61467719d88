#include "store/progress_format.hpp"

#include <fmt/format.h>

#include <limits>

#include "career/daily.hpp"
#include "rules/notation.hpp"
#include "rules/rules_notation.hpp"
#include "store/phrases.hpp"

namespace seabattle::store {
namespace {

Observation parse_position(std::string_view shots, const Rules& rules) {
    Observation position{rules};
    for (const Shot& shot : parse_shots(shots, rules.size)) {
        position.record(shot);
    }
    return position.all_sunk() || position.unmarked().empty()
               ? throw BadInput("there is nothing left to fire at")
               : position;
}

std::pair<career::Day, int> parse_daily_result(std::string_view text) {
    const career::Day day = career::parse_day(cut_word(text));
    const std::uint64_t shots = parse_unsigned(text).value_or(0);
    if (shots == 0 || std::cmp_greater(shots, Rules{}.size.area())) {
        throw BadInput("a result is a date and a number of shots, not " + in_quotes(text));
    }
    return {day, static_cast<int>(shots)};
}

career::DailyTry parse_daily_try(std::string_view text) {
    const career::Day day = career::parse_day(cut_word(text));
    return {day, parse_cell_list(text, Rules{}.size)};
}

/// Version 2 kept only the last try.
std::vector<career::DailyTry> daily_tries_from(const Field& progress) {
    std::vector<career::DailyTry> tries;
    if (const std::optional<Field> last = progress.find("daily_day")) {
        tries.push_back({last->parsed(career::parse_day),
                         progress["daily_shots"].parsed(parse_cell_list, Rules{}.size)});
    } else {
        for (const Field& line : progress["daily_tries"].items(career::Progress::kMaxDailyTries)) {
            tries.push_back(line.parsed(parse_daily_try));
        }
    }
    std::erase_if(tries, [](const career::DailyTry& begun) { return begun.shots.empty(); });
    return tries;
}

template <typename Value, std::size_t Count>
Json words_json(const std::set<Value>& values, const Keywords<Value, Count>& words) {
    Json json = Json::array();
    for (const Value value : values) {
        json.push_back(words.name(value));
    }
    return json;
}

template <typename Value, std::size_t Count>
std::set<Value> values_from(const Field& field, const Keywords<Value, Count>& words) {
    std::set<Value> values;
    for (const Field& word : field.items(Count)) {
        values.insert(word.keyword(words));
    }
    return values;
}

}  // namespace

Json progress_json(const career::Progress& progress) {
    Json json{{"lessons", progress.lessons}, {"drills_done", progress.drills_done},
              {"drills", Json::array()},     {"drilled", progress.drilled},
              {"daily", Json::array()},      {"daily_tries", Json::array()}};
    for (const career::Drill& drill : progress.drills) {
        json["drills"].push_back({{"rules", to_string(drill.position.rules())},
                                  {"shots", shots_text(drill.position.shots())},
                                  {"due", drill.due},
                                  {"solved", drill.solved}});
    }
    for (const auto& [day, shots] : progress.daily) {
        json["daily"].push_back(fmt::format("{} {}", career::day_text(day), shots));
    }
    for (const auto& [day, shots] : progress.daily_tries) {
        json["daily_tries"].push_back(
            fmt::format("{} {}", career::day_text(day), to_string(shots)));
    }
    if (const career::Honours& honours = progress.honours; honours != career::Honours{}) {
        json["honours"] = {{"rank", career::kRankWords.name(honours.rank)},
                           {"medals", words_json(honours.medals, career::kMedalWords)},
                           {"beaten", words_json(honours.beaten, ai::kLevelWords)}};
    }
    return json;
}

career::Progress progress_from(const Field& field) {
    constexpr int kMost = std::numeric_limits<int>::max() / 2;
    constexpr std::size_t kMostLessons = 100;
    career::Progress progress{.drills_done = field["drills_done"].number(0, kMost),
                              .daily_tries = daily_tries_from(field)};
    for (const Field& lesson : field["lessons"].items(kMostLessons)) {
        progress.lessons.insert(lesson.text());
    }
    if (const std::optional<Field> drilled = field.find("drilled")) {
        for (const Field& game : drilled->items(career::Progress::kDrilledGames)) {
            progress.drilled.push_back(game.text());
        }
    }
    RulesReader read_rules;
    for (const Field& drill : field["drills"].items(career::Progress::kMaxDrills)) {
        progress.drills.push_back(
            {drill["shots"].parsed(parse_position, drill["rules"].parsed(read_rules)),
             drill["due"].number(0, kMost), drill["solved"].flag()});
    }
    for (const Field& result : field["daily"].items(career::Progress::kMaxDays)) {
        progress.daily.insert(result.parsed(parse_daily_result));
    }
    if (const std::optional<Field> honours = field.find("honours")) {
        progress.honours = {(*honours)["rank"].keyword(career::kRankWords),
                            values_from((*honours)["medals"], career::kMedalWords),
                            values_from((*honours)["beaten"], ai::kLevelWords)};
    }
    return progress;
}

}  // namespace seabattle::store
