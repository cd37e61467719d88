#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/kit/widgets/control.hpp"

namespace seabattle::ui {

/// A scene as plain data, for a screen reader. It is made from what the scene draws and from its
/// controls, so it tells nothing that the screen does not show.
struct Narration {
    struct Board {
        BoardSize size;
        /// Row by row, each as "B5, Miss".
        std::vector<std::string> cells;
        std::optional<Cell> cursor;
        /// What activating a cell does; empty if nothing.
        std::string action;

        bool operator==(const Board&) const = default;
    };

    struct Element {
        std::string id;
        Control::Kind kind = Control::Kind::button;
        std::string words;
        std::string value;
        /// Its tip, and what else is written inside it.
        std::string detail;
        /// Of a slider.
        float share = 0;
        Box box;
        bool enabled = true;
        bool selected = false;
        bool focused = false;
        std::optional<Board> board;

        bool operator==(const Element&) const = default;
    };

    /// Scene::name().
    std::string scene;
    /// The largest text.
    std::string title;
    /// The other texts outside the controls, a line of the page each.
    std::vector<std::string> texts;
    std::vector<Element> controls;

    bool operator==(const Narration&) const = default;
};

/// `picture` is what the scene alone has drawn. `focus` is one of the controls, or null.
Narration narration_of(std::string scene, const Frame& picture, const Controls& controls,
                       const Control* focus);

/// One row of a board, cell by cell.
std::string row_in_words(const BoardCells& cells, int row);

}  // namespace seabattle::ui
