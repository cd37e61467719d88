#include "review/account.hpp"

namespace seabattle::review {
namespace {

/// For a game that the shots did not decide.
std::optional<Message> odd_ending(const game::Record& record) {
    const std::optional<game::Foul> foul = record.foul();
    if (foul && foul->kind == game::Foul::Kind::stalled) {
        return translatable("This game was claimed, not played out.");
    }
    if (foul && foul->proved() &&
        (!record.log.resigned() || foul->kind != game::Foul::Kind::unrevealed)) {
        return translatable("A foul decided this game.");
    }
    if (!game::winner_of(record)) {
        return translatable("The game was not played to its end.");
    }
    return std::nullopt;
}

Message on_shooting(const game::Record& record, const Review& review) {
    const Shooting& own = review.summaries.home;
    if (const std::optional<Habit> habit = habit_of(review, Side::home)) {
        const int mistakes = own.count(Grade::inaccurate) + own.count(Grade::blunder);
        return mistakes == 1 ? translatable("Just one mistake.") : message_of(*habit);
    }
    if (!own.accuracy()) {
        return own.shots == 0 ? translatable("The game ended before you fired.")
                              : translatable("These rules are too crowded to judge your shots by.");
    }
    if (record.assisted) {
        return translatable("No mistakes, with help.");
    }
    // The figure under it is in whole shots.
    return own.waste < 0.5 ? translatable("No mistakes.")
                           : translatable("No mistakes, only small slips.");
}

/// What else the player did, or could not help. A player who went wrong is not told of bad luck.
std::optional<Message> aside(const Why& why, Side winner, bool went_wrong) {
    const bool won = winner == Side::home;
    const double sign = won ? 1 : -1;
    if (why.remembered()) {
        return why.recognised ? translatable("Admiral recognised your fleet.")
                              : translatable("Admiral knew where you like to hide.");
    }
    if (why.greatest_for(winner) == Why::Part::luck && sign * why.luck >= Why::kTelling &&
        (won || !went_wrong)) {
        return won ? translatable("Luck was on your side.") : translatable("Luck was against you.");
    }
    if (sign * why.own_fleet >= Why::kTelling && sign * why.placement > 0) {
        return won ? translatable("You hid your fleet well.")
                   : translatable("Your fleet was easy to find.");
    }
    return std::nullopt;
}

Message for_onlookers(const Why& why, Side winner) {
    switch (why.greatest_for(winner)) {
        case Why::Part::shooting: return translatable("Better shooting decided this game.");
        case Why::Part::placement: return translatable("The better hidden fleet won this game.");
        default: return translatable("Luck decided this game.");
    }
}

}  // namespace

bool is_personal(const game::Record& record) {
    return record.setup.sides.home.is<game::Person>() && !record.against<game::Person>();
}

std::vector<Message> account_of(const game::Record& record, const Review& review,
                                const std::optional<Why>& why) {
    if (record.against<game::Nobody>()) {
        return {on_shooting(record, review)};
    }
    if (const std::optional<Message> ending = odd_ending(record)) {
        return {*ending};
    }
    const Side winner = game::winner_of(record).value();
    const bool played_out = !record.log.resigned();
    if (!is_personal(record)) {
        if (!played_out) {
            return {translatable("A resignation ended this game.")};
        }
        return why ? std::vector{for_onlookers(*why, winner)} : std::vector<Message>{};
    }
    std::vector<Message> account{on_shooting(record, review)};
    if (why && played_out) {
        if (const auto more = aside(*why, winner, habit_of(review, Side::home).has_value())) {
            account.push_back(*more);
        }
    }
    return account;
}

}  // namespace seabattle::review
