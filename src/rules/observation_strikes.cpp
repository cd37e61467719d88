// What an Observation makes of weapons.

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

#include "rules/notation.hpp"
#include "rules/observation.hpp"

namespace seabattle {

int Observation::uses_of(Weapon weapon) const {
    return static_cast<int>(
        std::ranges::count(uses_, weapon, [](const Use& use) { return use.strike.weapon; }));
}

int Observation::ships_until_ripe() const {
    const auto ships = static_cast<int>(rules_.fleet.size());
    const int sunk = ships - static_cast<int>(afloat_.size());
    return std::max((ships + 1) / 3 - sunk, 0);
}

int Observation::charges_of(Weapon weapon) const {
    const auto first =
        std::ranges::find(uses_, weapon, [](const Use& use) { return use.strike.weapon; });
    const bool held = first == uses_.end() ? ships_until_ripe() == 0 : first->ripe;
    return (held && rewards_waiting(weapon) ? 2 : 1) - uses_of(weapon);
}

int Observation::shots_made() const {
    return static_cast<int>(std::ranges::count(shots_, false, &Shot::by_weapon) +
                            std::ssize(uses_));
}

int Observation::plain_shots() const {
    auto count = static_cast<int>(std::ranges::count(shots_, false, &Shot::by_weapon));
    std::size_t radars = 0;
    for (auto use = uses_.begin(); use != uses_.end(); ++use) {
        const std::size_t first = use->answers - radars;
        radars += use->strike.weapon == Weapon::radar ? 1U : 0U;
        const std::size_t end = (use + 1 == uses_.end() ? answers() : (use + 1)->answers) - radars;
        const auto hits = std::ranges::count_if(
            std::span{shots_}.subspan(first, end - first),
            [](const Shot& shot) { return shot.by_weapon && shot.answer.struck(); });
        count += std::max(static_cast<int>(hits), 1);
    }
    return count;
}

std::vector<Cell> Observation::targets_of(const Strike& strike) const {
    std::vector<Cell> cells = pattern_of(strike, rules_);
    std::erase_if(cells, [fired = hits_ | misses_](Cell cell) { return fired.contains(cell); });
    return cells;
}

void Observation::check_strike(const Strike& strike) const {
    const std::string_view weapon = kWeaponWords.name(strike.weapon);
    if (!rules_.arms) {
        throw BadInput(fmt::format("a {} is used only under arms=yes", weapon));
    }
    if (charges_of(strike.weapon) == 0) {
        throw BadInput(fmt::format("the {} has no charge left", weapon));
    }
    if (!rules_.size.contains(strike.cell)) {
        throw BadInput(
            fmt::format("{} is off the {} board", to_string(strike.cell), to_string(rules_.size)));
    }
    if (strike != strike_over(strike.cell, strike.weapon, strike.bearing, rules_.size)) {
        throw BadInput(fmt::format("{} does not enter from an edge", to_string(strike)));
    }
    if (targets_of(strike).empty()) {
        throw BadInput(
            fmt::format("{} reaches no cell that is yet to be fired at", to_string(strike)));
    }
}

void Observation::record_use(const Strike& strike, int decks) {
    check_strike(strike);
    Echo echo{.decks = decks};
    for (const Cell cell :
         strike.weapon == Weapon::radar ? targets_of(strike) : std::vector<Cell>{}) {
        echo.cells.insert(cell);
    }
    const int named = (echo.cells & named_).size();
    if (decks < named ||
        decks > std::min((echo.cells - proven_water_).size(), named + unknown_decks())) {
        throw BadInput(fmt::format("{} cannot find {} decks", to_string(strike), decks));
    }
    const CellSet water = decks == named ? echo.cells - named_ : CellSet{};
    check_echoes(water);
    uses_.push_back({answers(), strike, echo, ships_until_ripe() == 0});
    proven_water_ |= water;
}

void Observation::record_findings(const Findings& findings) {
    const auto& [strike, decks, shots] = findings;
    Observation next = *this;
    next.record_use(strike, decks);
    std::vector<Cell> due =
        strike.weapon == Weapon::radar ? std::vector<Cell>{} : targets_of(strike);
    const auto stop = std::ranges::find_if(
        shots, [weapon = strike.weapon](const Shot& shot) { return stops(weapon, shot.answer); });
    if (stop != shots.end()) {
        due.resize(std::min(due.size(), static_cast<std::size_t>(stop - shots.begin() + 1)));
    }
    if (!std::ranges::equal(due, shots, {}, {}, &Shot::cell)) {
        throw BadInput(fmt::format("{} is answered for the cells {}, in that order",
                                   to_string(strike), to_string(due)));
    }
    for (const Shot& shot : shots) {
        next.record({shot.cell, shot.answer, true});
    }
    *this = std::move(next);
}

std::vector<Echo> Observation::open_echoes() const {
    std::vector<Echo> open;
    for (const Use& use : uses_) {
        if (const int left = use.echo.decks - (use.echo.cells & hits_).size(); left > 0) {
            open.push_back({use.echo.cells & unmarked(), left});
        }
    }
    return open;
}

void Observation::check_echoes(const CellSet& water) const {
    for (const Use& use : uses_) {
        if ((use.echo.cells - misses_ - proven_water_ - water).size() < use.echo.decks) {
            throw BadInput(fmt::format("that leaves no room for the {} decks that {} found",
                                       use.echo.decks, to_string(use.strike)));
        }
    }
}

}  // namespace seabattle
