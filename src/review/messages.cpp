#include "review/messages.hpp"

#include <fmt/format.h>

#include <cctype>

#include "rules/notation.hpp"

namespace seabattle::review {
namespace {

/// xgettext finds the patterns by this function's name.
Message translatable(std::string_view pattern, const Message::Subject& subject = {}) {
    return {pattern, subject};
}

Message result_message(const Why& why, std::optional<Side> winner, bool to_home) {
    using Cause = Why::Cause;
    if (!winner) {
        return translatable("The game was not played to its end.");
    }
    const Cause cause = why.cause_for(*winner);
    if (cause == Cause::fleet) {
        return translatable("You lost because Admiral recognised your fleet.");
    }
    if (cause == Cause::habit) {
        return translatable("You lost because Admiral has learned your habits.");
    }
    if (cause == Cause::favourite) {
        return to_home && winner == Side::home
                   ? translatable("You were the favourite, and luck was with you too.")
                   : translatable("The favourite won, and had the luck too.");
    }
    const auto by_cause = [cause](const Message& shooting, const Message& placement,
                                  const Message& luck) {
        if (cause == Cause::luck) {
            return luck;
        }
        return cause == Cause::shooting ? shooting : placement;
    };
    if (!to_home) {
        return by_cause(translatable("Better shooting decided this game."),
                        translatable("The better hidden fleet won this game."),
                        translatable("Luck decided this game."));
    }
    return winner == Side::home
               ? by_cause(translatable("You won by choosing better shots."),
                          translatable("You won because your fleet was better hidden."),
                          translatable("You won mainly by luck."))
               : by_cause(translatable("You lost on the choice of shots."),
                          translatable("You lost because the other fleet was better hidden."),
                          translatable("You lost mainly by bad luck."));
}

}  // namespace

std::string Message::argument(const std::function<std::string(Cell)>& name) const {
    if (const auto* const cell = std::get_if<Cell>(&subject)) {
        return name(*cell);
    }
    if (const auto* const ship = std::get_if<Ship>(&subject)) {
        const std::string first = name(ship->first());
        // Some languages have a hyphen in the name of a cell.
        const char* const dash = first.find('-') == std::string::npos ? "-" : " – ";
        return first + (ship->length().decks() == 1 ? "" : dash + name(ship->last()));
    }
    const auto* const length = std::get_if<Length>(&subject);
    return length == nullptr ? "" : std::to_string(length->decks());
}

Message message_of(const Grounds& reason) {
    using Kind = Grounds::Kind;
    switch (reason.kind) {
        case Kind::certain: return translatable("A ship had to be here.");
        case Kind::all_alike:
            return translatable("Every open cell was about as good as any other.");
        case Kind::follows_wound:
            return translatable("It follows up the wounded ship at {}.", reason.wounded.value());
        case Kind::likeliest: return translatable("No cell was clearly likelier to hold a ship.");
        case Kind::informative:
            return translatable("Not the likeliest cell, but Admiral rates it as highly.");
        case Kind::near_best: return translatable("A sound choice, though not the best.");
        case Kind::proven_water: return translatable("This cell was already proven to be water.");
        case Kind::nothing_fits: return translatable("No ship still afloat fits here.");
        case Kind::left_wounded:
            return translatable("A wounded ship was left at {}.", reason.wounded.value());
        case Kind::wrong_way:
            return translatable("The wounded ship at {} more likely lay another way.",
                                reason.wounded.value());
        case Kind::too_cramped:
            return translatable("The longest ship afloat, of {} decks, does not fit here.",
                                reason.ship.value());
        case Kind::too_few_samples:
            return translatable("Too few fleets were found to judge this shot by.");
        case Kind::unlikely: break;
    }
    return translatable("A ship was much likelier elsewhere.");
}

Message message_of(const Advice& advice) {
    switch (advice.kind) {
        case Advice::Kind::keep:
            return translatable(
                "Keep the idea, but vary the layout: Admiral remembers your fleets.");
        case Advice::Kind::make_room:
            return translatable(
                "Crowd the longer ships together along the edges, to leave the one-deckers more "
                "water to hide in.");
        case Advice::Kind::change:
            return translatable(
                "Admiral has seen this fleet, or one much like it. Moving a ship or two is not "
                "enough: start afresh.");
        case Advice::Kind::move: break;
    }
    return translatable("Move the ship at {}: it is found sooner than most ships of its length.",
                        advice.ship.value());
}

Message message_of(const ai::Decision& intent) {
    using Plan = ai::Reason::Plan;
    const ai::Reason& reason = intent.reason;
    switch (reason.plan) {
        case Plan::at_random: return translatable("picks a cell at random");
        case Plan::search: return translatable("tries a cell where a ship could be");
        case Plan::hunt_longest:
            return translatable("looks where a {}-deck ship fits", reason.ship.value());
        case Plan::try_side: return translatable("tries a cell beside {}", reason.wounded.value());
        case Plan::follow_line:
            return translatable("follows the line on from {}", reason.wounded.value());
        case Plan::try_near: return translatable("tries a cell round {}", reason.wounded.value());
        case Plan::take_named: return translatable("fires at the deck that was named");
        case Plan::weigh_fleets: break;
    }
    return translatable("weighs the fleets that still fit");
}

Message message_of(const Why& why, const game::Record& record) {
    const std::optional<game::Foul> foul = record.foul();
    if (foul && foul->kind == game::Foul::Kind::stalled) {
        return translatable("This game was claimed, not played out.");
    }
    if (record.log.resigned() && (!foul || foul->kind == game::Foul::Kind::unrevealed)) {
        return translatable(
            "A resignation ended this game; these figures suppose it was played out.");
    }
    if (foul && foul->proved()) {
        return translatable("A foul decided this game.");
    }
    const bool one_person =
        !record.setup.sides.home.is<ai::Computer>() && !record.against<game::Person>();
    return result_message(why, game::winner_of(record), one_person);
}

std::string as_clause(const Message& message) {
    std::string clause = fmt::format(fmt::runtime(message.pattern),
                                     message.argument([](Cell cell) { return to_string(cell); }));
    clause.front() = static_cast<char>(std::tolower(static_cast<unsigned char>(clause.front())));
    if (clause.ends_with('.')) {
        clause.pop_back();
    }
    return clause;
}

}  // namespace seabattle::review
