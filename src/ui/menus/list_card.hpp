#pragma once

#include <string>
#include <vector>

#include "ui/scene.hpp"

namespace seabattle::ui {

struct ListEntry {
    std::string label;
    /// Runs after the card has closed.
    Action choose;
};

/// A card with a button for each entry, and one to cancel. It has room for 42 entries.
ScenePtr list_card(Session& session, std::string title, std::vector<ListEntry> entries);

}  // namespace seabattle::ui
