#include "ui/arms/weapon_words.hpp"

#include <algorithm>

#include "ui/text/names.hpp"

namespace seabattle::ui {
namespace {

std::string name_of(const Strings& strings, Bearing bearing) {
    switch (bearing) {
        case Bearing::right: return strings.tr("rightwards");
        case Bearing::down: return strings.tr("downwards");
        case Bearing::left: return strings.tr("leftwards");
        case Bearing::up: break;
    }
    return strings.tr("upwards");
}

}  // namespace

std::string name_of(const Strings& strings, Weapon weapon) {
    switch (weapon) {
        case Weapon::radar: return strings.tr("Radar");
        case Weapon::torpedo: return strings.tr("Torpedo");
        case Weapon::bomber: return strings.tr("Bomber");
        case Weapon::broadside: break;
    }
    return strings.tr("Broadside");
}

std::string icon_of(Weapon weapon) {
    return fmt::format("weapon-{}", kWeaponWords.name(weapon));
}

std::string description_of(const Strings& strings, Weapon weapon) {
    switch (weapon) {
        case Weapon::radar:
            return strings.tr("Counts the unhit decks in a 3×3 square, and ends your turn.");
        case Weapon::torpedo: return strings.tr("Runs from an edge to the first unhit deck.");
        case Weapon::bomber: return strings.tr("Strikes three cells in a line.");
        case Weapon::broadside: break;
    }
    return strings.tr("Strikes a cross of five cells.");
}

std::string name_of(const Strings& strings, const Coordinates& coordinates, const Strike& strike) {
    const std::string weapon = name_of(strings, strike.weapon);
    const std::string cell = coordinates.name(strike.cell);
    const std::string place = strike.weapon == Weapon::torpedo
                                  ? strings.tr("Torpedo from {}", cell)
                                  : strings.tr("{} at {}", weapon, cell);
    return has_bearing(strike.weapon) ? place + ", " + name_of(strings, strike.bearing) : place;
}

std::string outcome_of(const Strings& strings, const Findings& findings) {
    if (findings.strike.weapon == Weapon::radar) {
        return findings.decks == 0 ? strings.tr("No decks")
                                   : strings.tr_n("{} deck", "{} decks", findings.decks);
    }
    const auto count = [&](Outcome outcome) {
        return static_cast<int>(std::ranges::count(
            findings.shots, outcome, [](const Shot& shot) { return shot.answer.outcome; }));
    };
    if (count(Outcome::sunk) > 0) {
        return strings.tr("Sunk");
    }
    if (const int hits = count(Outcome::hit); hits > 0) {
        return strings.tr_n("{} hit", "{} hits", hits);
    }
    return name_of(strings, Answer{count(Outcome::mine) > 0 ? Outcome::mine : Outcome::miss});
}

bool is_ripening(const Observation& seen, const Arms& arms, Weapon weapon) {
    return arms.charges[weapon] > 0 && rewards_waiting(weapon) && seen.ships_until_ripe() > 0;
}

std::string charges_in_words(const Strings& strings, const Observation& seen, const Arms& arms,
                             Weapon weapon) {
    if (is_ripening(seen, arms, weapon)) {
        return strings.tr_n("One charge now, or two once you sink {} more ship.",
                            "One charge now, or two once you sink {} more ships.",
                            seen.ships_until_ripe());
    }
    if (arms.charges[weapon] > 0) {
        return strings.tr_n("{} charge left.", "{} charges left.", arms.charges[weapon]);
    }
    return seen.charges_of(weapon) > 0 && arms.carriers[weapon] == 0
               ? strings.tr("Lost with its last ship.")
               : strings.tr("No charge is left.");
}

std::string arms_in_words(const Strings& strings, const Arms& arms) {
    std::string list;
    for (const Weapon weapon : kWeaponWords.values()) {
        if (arms.charges[weapon] > 0) {
            list += fmt::format("{}{} ×{}", list.empty() ? "" : ", ", name_of(strings, weapon),
                                arms.charges[weapon]);
        }
    }
    return list.empty() ? strings.tr("No weapons are left.") : strings.tr("Weapons: {}.", list);
}

}  // namespace seabattle::ui
