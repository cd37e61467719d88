#include <fmt/format.h>

#include "cli/review/reviewed_game.hpp"
#include "rules/notation.hpp"

namespace seabattle::cli {

std::string sentence_of(const review::Reason& reason) {
    using Kind = review::Reason::Kind;
    const std::string wound = reason.wounded ? to_string(*reason.wounded) : "";
    switch (reason.kind) {
        case Kind::certain: return "a ship had to be here";
        case Kind::all_alike: return "every open cell was about as good as any other";
        case Kind::follows_wound: return "it follows up the wounded ship at " + wound;
        case Kind::likeliest: return "no cell was clearly likelier to hold a ship";
        case Kind::informative: return "not the likeliest cell, but Admiral rates it as highly";
        case Kind::near_best: return "a sound choice, though not the best";
        case Kind::proven_water: return "this cell was already proven to be water";
        case Kind::nothing_fits: return "no ship still afloat fits here";
        case Kind::left_wounded: return "a wounded ship was left at " + wound;
        case Kind::wrong_way:
            return fmt::format("the wounded ship at {} more likely lay another way", wound);
        case Kind::too_cramped:
            return fmt::format("the longest ship afloat, of {} decks, does not fit here",
                               reason.ship.value().decks());
        case Kind::too_few_samples: return "too few fleets were found to judge this shot by";
        case Kind::unlikely: break;
    }
    return "a ship was much likelier elsewhere";
}

std::string sentence_of(const ai::Decision& intent) {
    using Plan = ai::Reason::Plan;
    const std::string wound = intent.reason.wounded ? to_string(*intent.reason.wounded) : "";
    switch (intent.reason.plan) {
        case Plan::at_random: return "picks a cell at random";
        case Plan::search: return "tries a cell where a ship could be";
        case Plan::hunt_longest:
            return fmt::format("looks where a {}-deck ship fits",
                               intent.reason.ship.value().decks());
        case Plan::try_side: return "tries a cell beside " + wound;
        case Plan::follow_line: return "follows the line on from " + wound;
        case Plan::weigh_fleets: break;
    }
    return "weighs the fleets that still fit";
}

std::string sentence_of(const review::Advice& advice) {
    switch (advice.kind) {
        case review::Advice::Kind::keep:
            return "keep the idea, but vary the layout: Admiral remembers your fleets";
        case review::Advice::Kind::make_room:
            return "crowd the longer ships together along the edges, to leave the one-deckers "
                   "more water to hide in";
        case review::Advice::Kind::move: break;
    }
    return fmt::format("move the ship at {}: it is found sooner than most ships of its length",
                       to_string(advice.ship.value()));
}

}  // namespace seabattle::cli
