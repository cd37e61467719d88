#pragma once

#include <string>

#include "rules/arms.hpp"
#include "ui/board/coordinates.hpp"

namespace seabattle::ui {

std::string name_of(const Strings& strings, Weapon weapon);
std::string icon_of(Weapon weapon);
/// One sentence on what it does.
std::string description_of(const Strings& strings, Weapon weapon);

/// "Radar at E5", "Torpedo from A5, rightwards"
std::string name_of(const Strings& strings, const Coordinates& coordinates, const Strike& strike);
/// "2 decks", "1 hit", "Miss"
std::string outcome_of(const Strings& strings, const Findings& findings);

/// "1 charge", or why it has none, for the side that has `seen` this.
std::string charges_in_words(const Strings& strings, const Observation& seen, const Arms& arms,
                             Weapon weapon);
/// "Weapons: Radar ×2, Torpedo ×1."
std::string arms_in_words(const Strings& strings, const Arms& arms);

/// It has a charge, and will gain another if it is held.
bool is_ripening(const Observation& seen, const Arms& arms, Weapon weapon);

}  // namespace seabattle::ui
