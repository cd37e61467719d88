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
/// Of one that names no cell.
std::string sentence_of(const Strings& strings, const review::Message& message);
/// Its cell, after its weapon if it is a strike.
std::string name_of(const Strings& strings, const Coordinates& coordinates,
                    const review::GradedShot& graded);
/// Likewise, of the better move that it has.
std::string better_than(const Strings& strings, const Coordinates& coordinates,
                        const review::GradedShot& graded);
/// The grade, its reason, and for a mistake what it throws away.
std::string verdict_on(const Strings& strings, const Coordinates& coordinates,
                       const review::Judgement& judgement);
/// As a clause, for one shot.
std::string cost_of(const Strings& strings, const review::Judgement& judgement);
std::string sentence_of(const Strings& strings, const review::Verdict& verdict);

}  // namespace seabattle::ui
