#include "review/messages.hpp"

#include <fmt/format.h>

#include <cctype>

#include "rules/notation.hpp"

namespace seabattle::review {
namespace {

Message message_for_room(const Grounds& reason) {
    if (reason.echoed > 0) {
        return translatable_n("The radar's square still hides {} deck.",
                              "The radar's square still hides {} decks.", reason.echoed);
    }
    const auto ways = static_cast<int>(reason.places.size());
    const Length ship = reason.ship.value();
    if (ship == Length{1}) {
        return translatable("A one-decker may be here, and no cell is a better guess.");
    }
    return reason.at_edge ? translatable_n(
                                "Edges are likelier, as a ship there leaves the rest more room. A "
                                "{1}-deck ship fits here in {0} way.",
                                "Edges are likelier, as a ship there leaves the rest more room. A "
                                "{1}-deck ship fits here in {0} ways.",
                                ways, ship)
                          : translatable_n("A {1}-deck ship fits here in {0} way.",
                                           "A {1}-deck ship fits here in {0} ways.", ways, ship);
}

Message message_for_clearing(const Grounds& reason) {
    const int cells = reason.cleared.size();
    return reason.places.empty()
               ? translatable_n("A miss here would clear {} more cell.",
                                "A miss here would clear {} more cells.", cells)
               : translatable_n("Sinking a ship here could clear {} cell round it.",
                                "Sinking a ship here could clear {} cells round it.", cells);
}

Message message_for_lead(const Grounds& reason) {
    const auto ways = static_cast<int>(reason.places.size());
    return reason.wounded
               ? translatable_n("The ship hit at {1} can reach this cell in {0} way.",
                                "The ship hit at {1} can reach this cell in {0} ways.", ways,
                                *reason.wounded)
               : translatable_n("A ship is close by, and can cover this cell in {} way.",
                                "A ship is close by, and can cover this cell in {} ways.", ways);
}

Message message_for_strike(const Grounds& reason) {
    const int cells = reason.cleared.size();
    switch (reason.strike.value().weapon) {
        case Weapon::radar:
            return translatable_n("The radar counts the decks in {} open cell at once.",
                                  "The radar counts the decks in {} open cells at once.", cells);
        case Weapon::torpedo:
            return translatable_n("The torpedo sweeps up to {} open cell in one move.",
                                  "The torpedo sweeps up to {} open cells in one move.", cells);
        case Weapon::bomber:
        case Weapon::broadside: break;
    }
    return translatable_n("It strikes {} open cell in one move.",
                          "It strikes {} open cells in one move.", cells);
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
        case Kind::certain: return translatable("A ship has to be here.");
        case Kind::all_alike: return translatable("Any open cell is about as good.");
        case Kind::follows_wound: return message_for_lead(reason);
        case Kind::likeliest: return message_for_room(reason);
        case Kind::informative: return message_for_clearing(reason);
        case Kind::near_best: return translatable("A sound choice, though not the best.");
        case Kind::proven_water: return translatable("This cell was already proven to be water.");
        case Kind::nothing_fits: return translatable("No ship still afloat fits here.");
        case Kind::left_wounded:
            return translatable("A wounded ship was left at {}.", reason.wounded.value());
        case Kind::left_named:
            return translatable("A deck had been given away at {}.", reason.wounded.value());
        case Kind::wrong_way:
            return translatable("The wounded ship at {} more likely lay another way.",
                                reason.wounded.value());
        case Kind::too_cramped:
            return translatable("The longest ship afloat, of {} decks, does not fit here.",
                                reason.ship.value());
        case Kind::too_few_samples:
            return translatable("Too few fleets were found to judge this shot by.");
        case Kind::sound_strike: return message_for_strike(reason);
        case Kind::early_strike:
            return translatable("Held for a while, this weapon would have had a second charge.");
        case Kind::misplaced_strike:
            return translatable("This weapon would have done more in another place.");
        case Kind::needless_strike:
            return translatable("A plain shot was worth more than this weapon.");
        case Kind::idle_weapon:
            return translatable("A weapon was ready, and would have done more.");
        case Kind::unlikely: break;
    }
    if (reason.bunched) {
        return translatable("Another shot of this salvo would find the same ships.");
    }
    return reason.at_edge
               ? translatable(
                     "A ship was much likelier at the edge, where it leaves the rest more room.")
               : translatable("A ship was much likelier elsewhere.");
}

Message message_of(const Habit& habit) {
    const auto times = static_cast<int>(habit.shots.size());
    switch (habit.kind) {
        case Habit::Kind::water:
            return translatable_n("You fired {} shot where no ship could be.",
                                  "You fired {} shots where no ship could be.", times);
        case Habit::Kind::left_wounded:
            return translatable_n("You left a wounded ship to fire {} shot elsewhere.",
                                  "You left a wounded ship to fire {} shots elsewhere.", times);
        case Habit::Kind::left_named:
            return translatable_n("You fired {} shot elsewhere after a deck was given away.",
                                  "You fired {} shots elsewhere after a deck was given away.",
                                  times);
        case Habit::Kind::wrong_way:
            return translatable_n("You fired {} shot at the cramped side of a hit.",
                                  "You fired {} shots at the cramped side of a hit.", times);
        case Habit::Kind::cramped:
            return translatable_n("You fired {} shot where the longest ship could not fit.",
                                  "You fired {} shots where the longest ship could not fit.",
                                  times);
        case Habit::Kind::bunched:
            return translatable_n("You fired {} shot too close to the rest of its salvo.",
                                  "You fired {} shots too close to the rest of their salvo.",
                                  times);
        case Habit::Kind::inland:
            return translatable_n("You fired {} shot in the middle when the edge was likelier.",
                                  "You fired {} shots in the middle when the edge was likelier.",
                                  times);
        case Habit::Kind::early_strikes:
            return translatable_n("You used {} weapon before it had its second charge.",
                                  "You used {} weapons before they had their second charge.",
                                  times);
        case Habit::Kind::poor_strikes:
            return translatable_n("You spent {} charge where it could do little.",
                                  "You spent {} charges where they could do little.", times);
        case Habit::Kind::idle_weapons:
            return translatable_n("You fired {} plain shot while a weapon lay idle.",
                                  "You fired {} plain shots while a weapon lay idle.", times);
        case Habit::Kind::unlikely: break;
    }
    return translatable_n("You fired {} shot where a ship was unlikely.",
                          "You fired {} shots where a ship was unlikely.", times);
}

Message remedy_for(Habit::Kind habit) {
    switch (habit) {
        case Habit::Kind::water:
            return translatable("Before you fire, ask which ship could still be there.");
        case Habit::Kind::left_wounded:
            return translatable("After a hit, sink that ship before you look for another.");
        case Habit::Kind::left_named:
            return translatable("Fire at a deck as soon as it is given away.");
        case Habit::Kind::wrong_way:
            return translatable("After a hit, try the side with the most room first.");
        case Habit::Kind::cramped:
            return translatable("Look for the longest ship first, and only where it fits.");
        case Habit::Kind::bunched:
            return translatable(
                "Spread a salvo, so that no ship could lie under two of its shots.");
        case Habit::Kind::inland: return translatable("Search along the edges too, and early.");
        case Habit::Kind::early_strikes:
            return translatable(
                "Open with the torpedo, and hold the rest for their second charge.");
        case Habit::Kind::poor_strikes:
            return translatable("Aim a weapon where its whole pattern lies on open cells.");
        case Habit::Kind::idle_weapons:
            return translatable("Once a weapon has all its charges, use it before its ship sinks.");
        case Habit::Kind::unlikely: break;
    }
    return translatable("Fire where the ships afloat can lie in the most ways.");
}

Message message_of(const Advice& advice) {
    switch (advice.kind) {
        case Advice::Kind::keep:
            return translatable(
                "Keep the idea, but vary the layout: Admiral remembers your fleets.");
        case Advice::Kind::make_room:
            return translatable(
                "Move the ship at {} to the place shown: that leaves the one-deckers more water to "
                "hide in.",
                advice.ship.value());
        case Advice::Kind::change:
            return translatable(
                "Admiral has seen this fleet, or one much like it. Moving a ship or two is not "
                "enough: start afresh.");
        case Advice::Kind::move: break;
    }
    return translatable("Move the ship at {} to the place shown: Admiral looks there much later.",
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
        case Plan::try_echo: return translatable("tries a cell where the radar found decks");
        case Plan::use_weapon: return translatable("uses a weapon");
        case Plan::weigh_fleets: break;
    }
    return translatable("weighs the fleets that still fit");
}

std::string as_sentence(const Message& message) {
    const std::string subject = message.argument([](Cell cell) { return to_string(cell); });
    if (const std::optional<int> count = message.count) {
        return fmt::format(fmt::runtime(count == 1 ? message.pattern : message.plural), *count,
                           subject);
    }
    return fmt::format(fmt::runtime(message.pattern), subject);
}

std::string as_clause(const Message& message) {
    std::string clause = as_sentence(message);
    clause.front() = static_cast<char>(std::tolower(static_cast<unsigned char>(clause.front())));
    if (clause.ends_with('.')) {
        clause.pop_back();
    }
    return clause;
}

}  // namespace seabattle::review
