#pragma once

#include <span>
#include <string>

#include "career/player.hpp"
#include "game/record.hpp"
#include "store/notice.hpp"
#include "ui/kit/text/strings.hpp"

// What is kept on disk, in the player's language.
namespace seabattle::ui {

/// A player's own name, or a word for the default player.
std::string shown_name(const Strings& strings, const career::Player& player);
std::string shown_name(const Strings& strings, const career::Profile& profile);
std::string name_of_day(const Strings& strings, career::Day day);
/// By the player's own clock.
std::string date_of(const Strings& strings, Time time);
/// As name_of(), but it tells one set of custom rules from another.
std::string label_of(const Strings& strings, const Rules& rules);

/// What happened, and where the file or the folder is.
std::string description_of(const Strings& strings, const store::Notice& notice);
/// The gravest notices, a paragraph each, then how many more there are and what they were about.
std::string description_of(const Strings& strings, std::span<const store::Notice> notices);

/// The opponent and the rules.
std::string label_of(const Strings& strings, const game::Record& game);

/// What sets a practice game or a challenge apart; empty for a regular game.
std::string remark_on(const Strings& strings, game::Purpose purpose,
                      std::optional<int> shots_to_beat);

/// The same once it is over, with how the player did against a challenge. `seen` is theirs.
std::string remark_on_result(const Strings& strings, const game::Record& game,
                             const Observation& seen);

}  // namespace seabattle::ui
