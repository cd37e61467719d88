#pragma once

#include <memory>

#include "ui/analysis/analysis.hpp"
#include "ui/scene/scene.hpp"
#include "ui/text/participants.hpp"

namespace seabattle::ui {

/// Empty until the analysis has come far enough.
std::string account_in_words(const Strings& strings, const Analysis& analysis);
/// The shots thrown away: whole, but never 0 for a game with a mistake.
std::string waste_line(const Strings& strings, const review::Shooting& shooting);
/// The same of a game: the player's, or else both sides'; empty if no shot was graded. The analysis
/// must have its review.
std::string waste_in_words(const Strings& strings, const Analysis& analysis,
                           const Participants& players);

/// The button that opens why_card(): the account, and under it the figure. It widens.
lay::Node why_summary(const Strings& strings, const std::shared_ptr<Analysis>& analysis,
                      const Participants& players, bool with_figure = true);

}  // namespace seabattle::ui
