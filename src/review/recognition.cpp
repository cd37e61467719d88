#include "review/recognition.hpp"

#include <algorithm>

#include "ai/admiral/hypotheses.hpp"

namespace seabattle::review {

std::optional<Recognition> recognise(const Rules& rules, const ai::Memory& memory,
                                     const Fleet& fleet) {
    std::optional<Recognition> likest;
    int most_shared = (rules.decks() * 3 - 1) / 5;
    std::vector<Fleet> tested;
    int games_ago = 0;
    // One of Admiral's hypotheses is for habits, and the others are for the latest fleets.
    for (auto game = memory.games.rbegin();
         game != memory.games.rend() && tested.size() + 1 < ai::Hypotheses::kMaxHypotheses;
         ++game) {
        ++games_ago;
        const std::optional<Fleet>& shown = game->fleet;
        if (!shown || !game->rules.places_like(rules) || std::ranges::count(tested, *shown) > 0) {
            continue;
        }
        tested.push_back(*shown);
        int shared = 0;
        for (const Ship& ship : fleet.ships()) {
            shared += shown->ship_at(ship.first()) == ship ? ship.length().decks() : 0;
        }
        if (shared > most_shared) {
            most_shared = shared;
            likest = {*shown, games_ago};
        }
    }
    return likest;
}

}  // namespace seabattle::review
