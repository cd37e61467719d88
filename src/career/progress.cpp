#include "career/progress.hpp"

#include <algorithm>

namespace seabattle::career {

void Progress::add_drill(const Observation& position) {
    if (std::ranges::count(drills, position, &Drill::position) == 0) {
        drills.push_back({position, drills_done});
    }
    if (drills.size() > kMaxDrills) {
        drills.erase(drills.begin());
    }
}

std::optional<Observation> Progress::due_drill() const {
    const auto first = std::ranges::min_element(drills, {}, &Drill::due);
    return first != drills.end() && first->due <= drills_done ? std::optional{first->position}
                                                              : std::nullopt;
}

void Progress::finish_drill(const Observation& position, bool solved) {
    constexpr int kSoon = 3;
    constexpr int kLater = 10;
    ++drills_done;
    if (!solved) {
        add_drill(position);
    }
    const auto drill = std::ranges::find(drills, position, &Drill::position);
    if (drill == drills.end()) {
        return;
    }
    if (solved && drill->solved) {
        drills.erase(drill);
    } else {
        *drill = {position, drills_done + (solved ? kLater : kSoon), solved};
    }
}

void Progress::finish_daily(Day day, int shots) {
    daily.emplace(day, shots);
    if (daily.size() > kMaxDays) {
        daily.erase(daily.begin());
    }
}

std::vector<Cell> Progress::daily_shots(Day day) const {
    const auto found = std::ranges::find(daily_tries, day, &DailyTry::day);
    return found == daily_tries.end() ? std::vector<Cell>{} : found->shots;
}

void Progress::fire_at_daily(Day day, Cell cell, const CellSet& decks) {
    if (daily.contains(day) || std::ranges::count(daily_shots(day), cell) > 0) {
        return;
    }
    if (std::ranges::count(daily_tries, day, &DailyTry::day) == 0) {
        if (daily_tries.size() == kMaxDailyTries) {
            daily_tries.erase(daily_tries.begin());
        }
        daily_tries.push_back({day, {}});
    }
    std::vector<Cell>& shots = std::ranges::find(daily_tries, day, &DailyTry::day)->shots;
    shots.push_back(cell);
    if (std::ranges::count_if(shots, [&](Cell shot) { return decks.contains(shot); }) ==
        decks.size()) {
        finish_daily(day, static_cast<int>(shots.size()));
    }
}

bool Progress::may_finish(Day day, Day today) const {
    return !daily.contains(day) && !daily_shots(day).empty() &&
           std::chrono::abs(day - today) <= std::chrono::weeks{1};
}

std::optional<Day> Progress::unfinished_daily_besides(Day day) const {
    std::optional<Day> latest;
    for (const DailyTry& begun : daily_tries) {
        if (begun.day != day && may_finish(begun.day, day)) {
            latest = begun.day;
        }
    }
    return latest;
}

Day Progress::daily_to_open(Day today) const {
    const Day yesterday = today - std::chrono::days{1};
    const bool begun = daily.contains(today) || !daily_shots(today).empty();
    return begun || daily.contains(yesterday) || daily_shots(yesterday).empty() ? today : yesterday;
}

int Progress::daily_streak(Day today) const {
    constexpr std::chrono::days kOneDay{1};
    Day last = daily.contains(today) ? today : today - kOneDay;
    // After a flight to the west, tomorrow's may be done already.
    while (daily.contains(last + kOneDay)) {
        last += kOneDay;
    }
    int streak = 0;
    for (Day day = last; daily.contains(day); day -= kOneDay) {
        ++streak;
    }
    return streak;
}

void Progress::unite(const Progress& other) {
    honours.unite(other.honours);
    lessons.insert(other.lessons.begin(), other.lessons.end());
    if (drills.empty() && drills_done == 0) {
        drills = other.drills;
        drills_done = other.drills_done;
        drilled = other.drilled;
    }
    for (const Drill& drill : other.drills) {
        if (drills.size() < kMaxDrills) {
            add_drill(drill.position);
        }
    }
    for (const DailyTry& theirs : other.daily_tries) {
        const auto own = std::ranges::find(daily_tries, theirs.day, &DailyTry::day);
        if (own == daily_tries.end()) {
            if (daily_tries.size() < kMaxDailyTries && !daily.contains(theirs.day)) {
                daily_tries.push_back(theirs);
            }
        } else if (!daily.contains(theirs.day) &&
                   (other.daily.contains(theirs.day) || theirs.shots.size() > own->shots.size())) {
            *own = theirs;
        }
    }
    for (const auto& [day, shots] : other.daily) {
        finish_daily(day, shots);
    }
}

}  // namespace seabattle::career
