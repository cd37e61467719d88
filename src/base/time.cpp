#include "base/time.hpp"

#include <date/date.h>
#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "base/bad_input.hpp"
#include "base/text.hpp"

namespace seabattle {

Time time_now() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

std::string time_text(Time time) {
    return date::format("%FT%TZ", time);
}

Time parse_time(std::string_view text) {
    // Tools that write JSON again may respell a time in any of the ways that RFC 3339 allows.
    std::string spelled{text};
    std::ranges::replace(spelled, ' ', 'T');
    if (const std::size_t point = spelled.find('.'); point != std::string::npos) {
        spelled.erase(point, spelled.find_first_not_of("0123456789", point + 1) - point);
    }
    for (const char* const format : {"%FT%TZ", "%FT%T%z", "%FT%T%Ez"}) {
        std::istringstream stream{spelled};
        Time time{};
        std::chrono::minutes offset{};
        date::from_stream(stream, format, time, static_cast<std::string*>(nullptr), &offset);
        // The library would take 25 for a year, and an offset can carry a year past 9999.
        if (stream && stream.peek() == EOF && std::chrono::abs(offset) < std::chrono::days{1} &&
            spelled.starts_with(date::format("%FT%T", time + offset)) &&
            time_text(time).find('-') == 4) {
            return time;
        }
    }
    throw BadInput(fmt::format("a time is like 2025-03-09T18:04:05Z, not {}", in_quotes(text)));
}

}  // namespace seabattle
