#include "cli/layouts/reading.hpp"

#include <algorithm>

#include "rules/notation.hpp"

namespace seabattle::cli {
namespace {

/// Empty if the ships are the start of a legal fleet, or if they must be `whole` all of one.
std::string fault_in(const Ships& ships, bool whole, const Rules& rules) {
    std::vector<Length> missing = rules.fleet;
    const std::string asked = "the rules ask for " + to_string(rules.fleet);
    for (const Ship& ship : ships) {
        if (const std::optional<Clash> clash = find_clash(rules, ship, {ships.data(), &ship})) {
            return describe(*clash, ship, rules.size);
        }
        if (!remove_one(missing, ship.length())) {
            return fmt::format("{} is one ship of length {} too many; {}", to_string(ship),
                               ship.length().decks(), asked);
        }
    }
    return !whole || missing.empty()
               ? ""
               : fmt::format("the fleet ends with {} of length {} missing; {}",
                             missing.size() == 1 ? "a ship" : "ships", to_string(missing), asked);
}

}  // namespace

Fleet only_fleet(const Rules& rules, const std::function<Clause(std::size_t, const Ships&)>& next,
                 std::string_view doubt, const CellSet& mines) {
    int attempts_left = 20'000;
    // The failure that is reported is one that went furthest.
    Line failure;
    std::size_t furthest = 0;
    const std::function<Ships(std::size_t, const Ships&)> complete = [&](std::size_t depth,
                                                                         const Ships& before) {
        const auto [line, meanings] = next(depth, before);
        if (--attempts_left < 0) {
            line->refuse("{} in too many ways; list the ships by their ends", doubt);
        }
        Ships found;
        for (Ships ships : meanings.empty() ? std::vector<Ships>(1) : meanings) {
            ships.insert(ships.begin(), before.begin(), before.end());
            if (const std::string fault = fault_in(ships, meanings.empty(), rules);
                !fault.empty()) {
                failure = depth < furthest ? failure : Line{line->number, fault};
                furthest = std::max(furthest, depth);
            } else if (ships = meanings.empty() ? ships : complete(depth + 1, ships);
                       found.empty()) {
                found = ships;
            } else if (const auto [one, other] = std::ranges::mismatch(found, ships);
                       other != ships.end()) {
                line->refuse("{}, so this could be {} or {}; list the ships by their ends", doubt,
                             to_string(*other), to_string(*one));
            }
        }
        return found;
    };
    const Ships ships = complete(0, {});
    if (ships.empty()) {
        failure.refuse("{}", failure.text);
    }
    return {rules, ships, mines};
}

}  // namespace seabattle::cli
