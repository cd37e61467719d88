#pragma once

#include <string>

#include "online/status.hpp"
#include "ui/kit/text/strings.hpp"

// Games over the network, in the player's language.
namespace seabattle::ui {

/// The other player's name, or a word in its place.
std::string friend_name(const Strings& strings, const std::string& name);
std::string words_of(const Strings& strings, online::Phrase phrase);
std::string name_of(const Strings& strings, online::Presence presence);
/// What went wrong, and what may help.
std::string description_of(const Strings& strings, net::Failure failure);
std::string description_of(const Strings& strings, const game::Foul& foul);

}  // namespace seabattle::ui
