#pragma once

#include <string>
#include <vector>

#include "ui/kit/draw/frame.hpp"

namespace seabattle::ui {

class QrCode {
public:
    explicit QrCode(const std::string& text);

    /// Dark on light in every theme, with its quiet zone, in a square box.
    void draw(Frame& frame, const Box& box) const;

private:
    /// The dark runs of each row, on a side of 1.
    std::vector<Box> runs_;
};

}  // namespace seabattle::ui
