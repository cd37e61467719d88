#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/cell.hpp"
#include "ui/scene/session.hpp"

namespace seabattle::ui {

/// Names cells the way the player reads them.
class Coordinates {
public:
    Coordinates(const Session& session, BoardSize size);

    [[nodiscard]] std::string column(int col) const;
    [[nodiscard]] std::string name(Cell cell) const;

private:
    std::vector<std::string_view> letters_;
};

}  // namespace seabattle::ui
