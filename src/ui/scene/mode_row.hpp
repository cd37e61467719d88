#pragma once

#include <string>

#include "ui/kit/draw/frame.hpp"

namespace seabattle::ui {

/// One of the four rows of a page that offers ways to play: a picture, a button and a few words.
struct ModeRow {
    Box picture;
    Box button;
    Box text;

    static ModeRow of(const Page& page, int index);
    void explain(Frame& frame, std::string sprite, std::string words) const;
};

}  // namespace seabattle::ui
