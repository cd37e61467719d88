#pragma once

#include <optional>
#include <string>

#include "ui/kit/layout/node.hpp"
#include "ui/kit/text/strings.hpp"

namespace seabattle::ui {

/// What the check of a finished game found.
struct FairnessFinding {
    bool fair = false;
    std::string words;
};

/// The finding, or that the check is still under way, and how to repeat it outside the game.
/// It keeps room for the `expected` words, so that nothing moves when they come.
lay::Node finding_note(const Strings& strings, const std::optional<FairnessFinding>& finding,
                       std::string expected);

}  // namespace seabattle::ui
