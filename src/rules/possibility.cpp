#include "rules/possibility.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/bad_input.hpp"
#include "rules/fleet_search.hpp"
#include "rules/notation.hpp"

namespace seabattle {

Possibility possibility_of(const Observation& seen) {
    Random random{Seed{}};
    const SearchResult quick = search_fleet(seen, {}, random, kQuickSearch);
    if (quick.fleet || quick.proved_impossible) {
        return quick.fleet ? Possibility::possible : Possibility::impossible;
    }
    constexpr std::size_t kMaxStates = 200'000;
    const bool unbounded = preset_name(seen.rules()) && seen.rules().hull == Hull::straight;
    const Possibility swept =
        sweep_for_fleet(seen, unbounded ? std::nullopt : std::optional{kMaxStates});
    if (swept == Possibility::impossible ||
        (seen.open_nears().empty() && seen.open_echoes().empty())) {
        return swept;
    }
    const SearchResult thorough = search_fleet(seen, {}, random, kThoroughSearch);
    if (thorough.fleet || thorough.proved_impossible) {
        return thorough.fleet ? Possibility::possible : Possibility::impossible;
    }
    return Possibility::unknown;
}

void record_checked(Observation& seen, const Shot& shot) {
    Observation next = seen;
    next.record(shot);
    if (possibility_of(next) == Possibility::impossible) {
        throw BadInput(fmt::format("no legal fleet could answer {} with \"{}\"",
                                   to_string(shot.cell), to_string(shot.answer)));
    }
    seen = std::move(next);
}

void record_checked_findings(Observation& seen, const Findings& findings) {
    Observation next = seen;
    next.record_findings(findings);
    if (possibility_of(next) == Possibility::impossible) {
        throw BadInput(fmt::format("no legal fleet could answer \"{}\"", to_string(findings)));
    }
    seen = std::move(next);
}

void record_checked_naming(Observation& seen, Cell deck) {
    Observation next = seen;
    next.record_naming(deck);
    if (possibility_of(next) == Possibility::impossible) {
        throw BadInput(fmt::format("no legal fleet could have a deck at {}", to_string(deck)));
    }
    seen = std::move(next);
}

std::vector<Answer> possible_answers(const Observation& seen, Cell cell, bool by_weapon) {
    std::vector<Answer> answers{Answer::miss(), {Outcome::nearby}, {Outcome::mine}, Answer::hit()};
    for (const Length length : distinct(seen.afloat())) {
        for_each_ship_within(seen.hits() | CellSet{cell}, length, seen.rules().hull,
                             [&](const Ship& ship) {
                                 const Answer sunk = Answer::sinking(seen.rules(), ship);
                                 if (ship.covers(cell) && std::ranges::count(answers, sunk) == 0) {
                                     answers.push_back(sunk);
                                 }
                             });
    }
    std::erase_if(answers, [&](const Answer& answer) {
        try {
            Observation next = seen;
            record_checked(next, {cell, answer, by_weapon});
            return false;
        } catch (const BadInput&) {
            return true;
        }
    });
    return answers;
}

std::vector<int> possible_counts(const Observation& seen, const Strike& radar) {
    std::vector<int> counts;
    for (int decks = 0; decks <= std::ssize(seen.targets_of(radar)); ++decks) {
        try {
            Observation next = seen;
            record_checked_findings(next, {radar, decks});
            counts.push_back(decks);
        } catch (const BadInput&) {
            continue;
        }
    }
    return counts;
}

std::size_t possible_prefix(const Observation& seen) {
    const auto after = [&](std::size_t count) { return possibility_of(seen.after(count)); };
    // What follows an impossible answer is impossible too, so bisect; then step back over doubt.
    std::size_t count = 0;
    for (std::size_t most = seen.answers(); count < most;) {
        const std::size_t middle = (count + most + 1) / 2;
        if (after(middle) == Possibility::impossible) {
            most = middle - 1;
        } else {
            count = middle;
        }
    }
    while (count > 0 && after(count) != Possibility::possible) {
        --count;
    }
    return count;
}

}  // namespace seabattle
