#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/cell.hpp"
#include "ui/scene/ambient.hpp"

namespace seabattle::ui {

/// Names cells the way the player reads them.
class Coordinates {
public:
    Coordinates(const Ambient& ambient, BoardSize size);

    [[nodiscard]] std::string column(int col) const;
    [[nodiscard]] std::string name(Cell cell) const;
    template <typename Cells>
    [[nodiscard]] std::string names(const Cells& cells, std::string_view separator = ", ") const {
        std::string text;
        for (const Cell cell : cells) {
            text.append(text.empty() ? "" : separator).append(name(cell));
        }
        return text;
    }
    /// The cell that a person means by "b5" or "Б-5". A letter that no column shows counts by its
    /// place in its own alphabet, so that any keyboard will do.
    [[nodiscard]] std::optional<Cell> find(std::string_view typed) const;

private:
    BoardSize size_;
    const Translations* translations_;
    std::vector<std::string_view> letters_;
};

}  // namespace seabattle::ui
