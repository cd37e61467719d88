#include "ai/admiral/rule_features.hpp"

#include <algorithm>

namespace seabattle::ai {

Units with_rules(const BoardFeatures& position, const Rules& rules, Wariness wariness) {
    const float sea = count_of(rules.sea());
    const auto ships = static_cast<float>(rules.fleet.size());
    const auto decks = static_cast<float>(rules.decks());
    const Length shortest = rules.fleet.back();
    const auto twins = static_cast<float>(std::ranges::count(rules.fleet, shortest));
    const std::array<float, kUnits - std::tuple_size_v<BoardFeatures>> of_rules{
        3 * wariness.share - 1.5F,
        2 * std::max(1 - 3 * wariness.share, 0.0F),
        2 * flag(rules.touch == Touch::none) - 1,
        2 * flag(rules.touch == Touch::free) - 0.6F,
        2 * flag(rules.sinking == Sinking::silent),
        2 * flag(rules.sinking == Sinking::length && rules.touch == Touch::free),
        2 * flag(rules.turn == Turn::salvo),
        2 * flag(rules.miss == Miss::nearby),
        2 * flag(rules.hull == Hull::bent),
        squashed(static_cast<float>(rules.mines) / 2),
        squashed(sea / 30 - 3.3F),
        squashed(12 * (decks + ships) / sea - 3.5F),
        squashed(ships / 2.5F - 3),
        2 * flag(shortest.decks() == 1) - 1,
        2 * flag(shortest.decks() > 2),
        squashed(twins / 1.5F - 1.5F),
    };
    Units all{};
    std::ranges::copy(of_rules, std::ranges::copy(position, all.begin()).out);
    return all;
}

}  // namespace seabattle::ai
