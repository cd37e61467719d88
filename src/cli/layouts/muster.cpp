#include "cli/layouts/muster.hpp"

#include <fmt/format.h>

#include "rules/notation.hpp"

namespace seabattle::cli {

void Muster::add(const Ship& ship, const Line& line) {
    if (const std::optional<Clash> clash = find_clash(*rules_, ship, ships_)) {
        line.refuse(fmt::format("{} {} {}", to_string(ship),
                                clash->kind == Clash::Kind::overlap ? "overlaps" : "touches",
                                to_string(clash->other)));
    }
    if (!remove_one(missing_, ship.length())) {
        line.refuse(fmt::format("{} is one ship of length {} too many; the rules ask for {}",
                                to_string(ship), ship.length().decks(), to_string(rules_->fleet)));
    }
    ships_.push_back(ship);
}

Fleet Muster::fleet(const Line& last) const {
    if (!complete()) {
        last.refuse(fmt::format("the fleet ends with {} of length {} missing; the rules ask for {}",
                                missing_.size() == 1 ? "a ship" : "ships", to_string(missing_),
                                to_string(rules_->fleet)));
    }
    return {*rules_, ships_};
}

}  // namespace seabattle::cli
