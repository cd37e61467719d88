#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ui/outcomes/outcome.hpp"

// Links to the game's page, which say what they want after the '#'.
namespace seabattle::ui {

std::string challenge_link(std::string_view page_address, std::string_view code);

/// Leads back to this game after a reload, in the browser that holds it.
std::string fragment_of(const online::FriendGame& game);

/// Takes a whole link, or only its part from the '#' on. Empty if it asks for nothing that we know.
std::optional<SceneOutcome> outcome_of_link(std::string_view link);

}  // namespace seabattle::ui
