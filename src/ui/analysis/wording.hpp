#pragma once

#include <string>

#include "review/messages.hpp"
#include "ui/board/coordinates.hpp"
#include "ui/kit/text/strings.hpp"

// The review's findings in the player's language.
namespace seabattle::ui {

std::string name_of(const Strings& strings, review::Grade grade);

/// With one decimal, and the language's own mark before it.
std::string in_tenths(const Strings& strings, double number);

std::string sentence_of(const Strings& strings, const Coordinates& coordinates,
                        const review::Message& message);
/// The review speaks of a shot that was fired, and a hint of one to come.
std::string hint_of(const Strings& strings, const Coordinates& coordinates,
                    const review::Grounds& reason);
std::string sentence_of(const Strings& strings, review::Cover cover);

}  // namespace seabattle::ui
