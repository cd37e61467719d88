#include "ai/admiral/training.hpp"

#include <algorithm>
#include <bit>

namespace seabattle::ai {
namespace {

// Written by `seabattle-tune train`.
constexpr auto kClassicGuarded = std::bit_cast<CellNetwork>(Weights{
#include "ai/admiral/weights/classic_guarded.inc"
});
constexpr auto kClassicGreedy = std::bit_cast<CellNetwork>(Weights{
#include "ai/admiral/weights/classic_greedy.inc"
});
constexpr auto kSilentGuarded = std::bit_cast<CellNetwork>(Weights{
#include "ai/admiral/weights/silent_guarded.inc"
});
constexpr auto kSilentGreedy = std::bit_cast<CellNetwork>(Weights{
#include "ai/admiral/weights/silent_greedy.inc"
});
constexpr auto kWesternGuarded = std::bit_cast<CellNetwork>(Weights{
#include "ai/admiral/weights/western_guarded.inc"
});
constexpr auto kWesternGreedy = std::bit_cast<CellNetwork>(Weights{
#include "ai/admiral/weights/western_greedy.inc"
});
constexpr auto kQuickGuarded = std::bit_cast<CellNetwork>(Weights{
#include "ai/admiral/weights/quick_guarded.inc"
});
constexpr auto kKidsGuarded = std::bit_cast<CellNetwork>(Weights{
#include "ai/admiral/weights/kids_guarded.inc"
});

// Written by `seabattle-tune place`.
constexpr PlacementWeights kClassicPlacement{
#include "ai/admiral/weights/classic_placement.inc"
};
constexpr PlacementWeights kWesternPlacement{
#include "ai/admiral/weights/western_placement.inc"
};

/// Two one-deckers go to the open sea, which a careful search reaches last, and two to nooks, where
/// their sinking clears little water.
constexpr BoatWeights kGreedyBoats{{{-0.16, -0.35, -0.25, -0.21, 0.12, -0.09, 0.00, 0.00},
                                    {0.01, 0.01, 0.20, 0.32, 0.00, -0.06, 0.04, 0.03},
                                    {-0.22, -0.40, -0.11, 0.05, 0.09, -0.07, 0.09, -0.06},
                                    {-0.08, -0.20, 0.23, 0.47, -0.03, -0.10, 0.25, -0.11}}};

/// Under miss=near it pays to spread out, so that few shots hear a plain miss and clear nine cells.
constexpr Surroundings kOpenSea{0, 0.3, 0, 0, 0, 0, 0, 0};
constexpr PlacementWeights kSpreadPlacement{.packing = -0.6,
                                            .boats = {kOpenSea, kOpenSea, kOpenSea, kOpenSea}};

PlacementWeights greedy_placement_for(const Rules& rules) {
    if (rules.miss == Miss::nearby) {
        return kSpreadPlacement;
    }
    PlacementWeights weights{.packing = rules.fleet.back().decks() == 1 ? 4 : 0.5,
                             .boats = kGreedyBoats};
    // Where ships may touch there is nothing to pack, and shooters begin in the middle.
    for (std::size_t site = 0; site < kSiteKinds && rules.touch == Touch::free; ++site) {
        const std::size_t decks = 2 + site / 9;
        const std::size_t depth = site / 3 % 3;
        weights.sites.at(site) = -0.25 * static_cast<double>(decks * depth);
    }
    return weights;
}

struct Trained {
    const CellNetwork* guarded = nullptr;
    const CellNetwork* greedy = nullptr;
    PlacementWeights placement;
    std::optional<double> shooting_par;
    std::optional<double> placing_par;
};

Trained trained_for(Rules rules) {
    // Who fires next makes no difference to what is worth firing at.
    const bool salvo = rules.turn == Turn::salvo;
    // Mines lie as one-deckers do, and the census has them.
    rules.mines = 0;

    rules.turn = rules.touch == Touch::free ? Turn::one : Turn::again;
    if (rules.touch == Touch::none && rules.sinking == Sinking::length) {
        rules.sinking = Sinking::cells;
    }
    const std::string_view preset = preset_name(rules).value_or("");
    if (preset == "western") {
        return {&kWesternGuarded, &kWesternGreedy, kWesternPlacement, salvo ? 53 : 47.5,
                salvo ? 55 : 48.5};
    }
    if (preset == "classic") {
        return {&kClassicGuarded, &kClassicGreedy, kClassicPlacement, 58.5, 60};
    }
    if (preset == "silent") {
        return {&kSilentGuarded, &kSilentGreedy, kClassicPlacement, 65, 67};
    }
    // On the small boards a sleuth soon sees through packing, so their fleets are uniform.
    if (preset == "quick") {
        return {&kQuickGuarded, nullptr, {}, 30, 31};
    }
    if (preset == "kids") {
        return {&kKidsGuarded, nullptr, {}, 19.7, 20.5};
    }
    if (rules.miss == Miss::nearby) {
        return {.placement = kSpreadPlacement};
    }
    if (rules.touch == Touch::free) {
        return {.placement = kWesternPlacement};
    }
    // Packing pays only where several one-deckers gain the room.
    const bool packs = std::ranges::count(rules.fleet, Length{1}) > 2;
    return {.placement = packs ? kClassicPlacement : PlacementWeights{}};
}

}  // namespace

Training training_for(const Rules& rules) {
    // Among plain chances, this makes cells within a few percent of each other about as likely.
    constexpr double kGuardedByChance = 0.1;
    Trained trained = trained_for(rules);
    // Longer ships that are packed are found together, and leave only boats to name for a mine.
    trained.placement.packing =
        rules.mines > 0 ? std::min(trained.placement.packing, 0.3) : trained.placement.packing;

    const bool has_par =
        rules.mines == 0 && (preset_name(rules).has_value() || rules.turn != Turn::salvo);
    return {{trained.guarded, trained.guarded != nullptr ? Policy::kGuarded : kGuardedByChance},
            {trained.greedy},
            trained.placement,
            greedy_placement_for(rules),
            has_par ? trained.shooting_par : std::nullopt,
            has_par ? trained.placing_par : std::nullopt};
}

}  // namespace seabattle::ai
