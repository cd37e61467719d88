#pragma once

#include <optional>
#include <string>

#include "ui/kit/draw/frame.hpp"
#include "ui/kit/text/strings.hpp"

namespace seabattle::ui {

/// What the check of a finished game found.
struct FairnessFinding {
    bool fair = false;
    std::string words;
};

/// The finding, or that the check is still under way, and how to repeat it outside the game.
void draw_finding(Frame& frame, const Strings& strings, Box area,
                  const std::optional<FairnessFinding>& finding);

}  // namespace seabattle::ui
