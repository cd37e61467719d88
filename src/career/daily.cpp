#include "career/daily.hpp"

#include <fmt/format.h>

#include "base/time.hpp"
#include "os/clock.hpp"
#include "review/trial.hpp"
#include "rules/notation.hpp"

namespace seabattle::career {

Day today() {
    const std::tm local = os::local_time(time_now());
    return std::chrono::year{local.tm_year + 1900} / (local.tm_mon + 1) / local.tm_mday;
}

std::string day_text(Day day) {
    const std::string time = time_text(day);
    return time.substr(0, time.find('T'));
}

Day parse_day(std::string_view text) {
    try {
        return std::chrono::floor<std::chrono::days>(
            parse_time(fmt::format("{}T00:00:00Z", trimmed(text))));
    } catch (const BadInput&) {
        throw BadInput(fmt::format("a date is like 2026-12-25, not {}", in_quotes(text)));
    }
}

game::Challenge daily_challenge(Day day) {
    // It shares no code with the engine's placement, which is free to change.
    const Rules rules;
    Random random{derive(Seed{}, "daily fleet " + day_text(day))};
    std::vector<Ship> ships;
    while (ships.size() < rules.fleet.size()) {
        const int col = random.below(rules.size.width);
        const int row = random.below(rules.size.height);
        const Ship ship{{col, row}, rules.fleet[ships.size()], random.pick(kHeadings)};
        if (find_clash(rules, ship, ships)) {
            ships.clear();
        } else {
            ships.push_back(ship);
        }
    }
    return {rules, ai::Level::parrot, Fleet{rules, ships}};
}

os::Steps<double> admirals_daily_mean(Day day, Fleet fleet) {
    // Enough for a standard error of about a shot.
    constexpr int kGames = 30;
    Random random{derive(Seed{}, "daily shots " + day_text(day))};
    double shots = 0;
    for (int played = 0; played < kGames; ++played) {
        review::TrialGame game{
            {ai::Level::admiral, Seed{random.next()}}, fleet, Observation{Rules{}}};
        while (game.step()) {
            co_yield static_cast<float>(played) / kGames;
        }
        shots += game.shots();
    }
    co_return shots / kGames;
}

}  // namespace seabattle::career
