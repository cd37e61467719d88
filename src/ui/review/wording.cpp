#include "ui/review/wording.hpp"

#include <cmath>
#include <cstdlib>

#include "ui/text/names.hpp"

namespace seabattle::ui {

std::string name_of(const Strings& strings, review::Grade grade) {
    switch (grade) {
        case review::Grade::best: return strings.tr("Best shot");
        case review::Grade::good: return strings.tr("Good shot");
        case review::Grade::inaccurate: return strings.tr("Inaccurate");
        case review::Grade::ungraded: return strings.tr("Not graded");
        case review::Grade::blunder: break;
    }
    return strings.tr("Blunder");
}

std::string in_tenths(const Strings& strings, double number) {
    const long tenths = std::lround(10 * number);
    const std::string mark = strings.tr_as("decimal mark", ".");
    return fmt::format("{}{}{}{}", tenths < 0 ? "-" : "", std::abs(tenths) / 10, mark,
                       std::abs(tenths) % 10);
}

std::string sentence_of(const Strings& strings, const Coordinates& coordinates,
                        const review::Reason& reason) {
    using Kind = review::Reason::Kind;
    const std::string wound = reason.wounded ? coordinates.name(*reason.wounded) : "";
    switch (reason.kind) {
        case Kind::certain: return strings.tr("A ship had to be here.");
        case Kind::all_alike: return strings.tr("Every open cell was about as good as any other.");
        case Kind::follows_wound: return strings.tr("It follows up the wounded ship at {}.", wound);
        case Kind::likeliest: return strings.tr("No cell was clearly likelier to hold a ship.");
        case Kind::informative:
            return strings.tr("Not the likeliest cell, but Admiral rates it as highly.");
        case Kind::near_best: return strings.tr("A sound choice, though not the best.");
        case Kind::proven_water: return strings.tr("This cell was already proven to be water.");
        case Kind::nothing_fits: return strings.tr("No ship still afloat fits here.");
        case Kind::left_wounded: return strings.tr("A wounded ship was left at {}.", wound);
        case Kind::wrong_way:
            return strings.tr("The wounded ship at {} more likely lay another way.", wound);
        case Kind::too_cramped:
            return strings.tr("The longest ship afloat, the {}, does not fit here.",
                              name_of(strings, reason.ship.value()));
        case Kind::too_few_samples:
            return strings.tr("Too few fleets were found to judge this shot by.");
        case Kind::unlikely: break;
    }
    return strings.tr("A ship was much likelier elsewhere.");
}

std::string sentence_of(const Strings& strings, const Coordinates& coordinates,
                        const ai::Decision& intent) {
    using Plan = ai::Reason::Plan;
    const std::string wound = intent.reason.wounded ? coordinates.name(*intent.reason.wounded) : "";
    switch (intent.reason.plan) {
        case Plan::at_random: return strings.tr("picks a cell at random");
        case Plan::search: return strings.tr("tries a cell where a ship could be");
        case Plan::hunt_longest:
            return strings.tr("looks where a {} fits",
                              name_of(strings, intent.reason.ship.value()));
        case Plan::try_side: return strings.tr("tries a cell beside {}", wound);
        case Plan::follow_line: return strings.tr("follows the line on from {}", wound);
        case Plan::weigh_fleets: break;
    }
    return strings.tr("weighs the fleets that still fit");
}

std::string sentence_of(const Strings& strings, const Coordinates& coordinates,
                        const review::Advice& advice) {
    using Kind = review::Advice::Kind;
    const std::string ship = advice.ship ? name_of(strings, advice.ship->length()) : "";
    const std::string place = advice.ship ? coordinates.name(advice.ship->first()) : "";
    switch (advice.kind) {
        case Kind::keep:
            return strings.tr("Keep the idea, but vary the layout: Admiral remembers your fleets.");
        case Kind::make_room:
            return strings.tr(
                "Crowd the longer ships together along the edges, to leave the boats more water to "
                "hide in.");
        case Kind::move: break;
    }
    return strings.tr("Move the {} at {}: it is found sooner than most ships of its length.", ship,
                      place);
}

std::string sentence_of(const Strings& strings, review::Cover cover) {
    switch (cover) {
        case review::Cover::worse: return strings.tr("Easier to find than a random fleet");
        case review::Cover::better: return strings.tr("Harder to find than a random fleet");
        case review::Cover::alike: break;
    }
    return strings.tr("No clear difference from a random fleet");
}

}  // namespace seabattle::ui
