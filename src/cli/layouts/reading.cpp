#include "cli/layouts/reading.hpp"

#include <algorithm>
#include <utility>

#include "rules/notation.hpp"

namespace seabattle::cli {
namespace {

struct Attempt {
    Ships ships;
    std::vector<Length> missing;
    /// Of each ship.
    std::vector<const Line*> lines;
    std::string fault;

    bool add(const Ship& ship, const Line* line, const Rules& rules) {
        if (const std::optional<Clash> clash = find_clash(rules, ship, ships)) {
            fault = describe(*clash, ship, rules.size);
        } else if (!remove_one(missing, ship.length())) {
            fault = fmt::format("{} is one ship of length {} too many; the rules ask for {}",
                                to_string(ship), ship.length().decks(), to_string(rules.fleet));
        }
        ships.push_back(ship);
        lines.push_back(line);
        return fault.empty();
    }
};

}  // namespace

Fleet only_fleet(const Rules& rules, const std::function<Clause(std::size_t, const Ships&)>& next,
                 std::string_view doubt) {
    constexpr std::size_t kMostAttempts = 10'000;
    std::vector<Attempt> whole;
    Line failure;
    std::vector<Attempt> attempts{{{}, rules.fleet}};
    // Breadth first, so the failure that is left is one that went furthest.
    for (std::size_t depth = 0; !attempts.empty(); ++depth) {
        for (const Attempt& before : std::exchange(attempts, {})) {
            const Clause clause = next(depth, before.ships);
            if (attempts.size() > kMostAttempts) {
                clause.line->refuse("{} in too many ways; list the ships by their ends", doubt);
            }
            if (clause.meanings.empty() && before.missing.empty()) {
                whole.push_back(before);
            } else if (clause.meanings.empty()) {
                failure = {
                    clause.line->number,
                    fmt::format("the fleet ends with {} of length {} missing; the rules ask for {}",
                                before.missing.size() == 1 ? "a ship" : "ships",
                                to_string(before.missing), to_string(rules.fleet))};
            }
            for (const Ships& meaning : clause.meanings) {
                Attempt after = before;
                if (std::ranges::all_of(meaning, [&](const Ship& ship) {
                        return after.add(ship, clause.line, rules);
                    })) {
                    attempts.push_back(after);
                } else {
                    failure = {clause.line->number, after.fault};
                }
            }
        }
    }
    if (whole.empty()) {
        failure.refuse("{}", failure.text);
    }
    if (const auto [one, other] = std::ranges::mismatch(whole.front().ships, whole.back().ships);
        one != whole[0].ships.end()) {
        whole[0].lines[static_cast<std::size_t>(one - whole[0].ships.begin())]->refuse(
            "{}, so this could be {} or {}; list the ships by their ends", doubt, to_string(*other),
            to_string(*one));
    }
    return {rules, whole[0].ships};
}

}  // namespace seabattle::cli
