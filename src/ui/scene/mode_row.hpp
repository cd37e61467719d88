#pragma once

#include <string>

#include "ui/kit/layout/node.hpp"

namespace seabattle::ui {

/// One row of a page that offers ways to play: a picture, a button and a few words.
lay::Node mode_row(const Page& page, std::string sprite, const Control& button, std::string words);

}  // namespace seabattle::ui
