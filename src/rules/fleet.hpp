#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rules/rules.hpp"

namespace seabattle {

/// Why a ship may not lie where it is.
struct Clash {
    enum class Kind : std::uint8_t { off_board, on_land, bent, overlap, contact };

    Kind kind = Kind::off_board;
    /// The ship in the way, of an overlap or a contact.
    Ship other;
};

/// A mine counts as a one-decker here.
std::optional<Clash> find_clash(const Rules& rules, const Ship& ship, std::span<const Ship> others);
/// In English, as in "B6 touches A3-A5".
std::string describe(const Clash& clash, const Ship& ship, BoardSize size);

/// A whole, legal fleet: valid from construction, and immutable.
class Fleet {
public:
    /// Throws BadInput if the ships or the mines break the rules.
    Fleet(const Rules& rules, std::vector<Ship> ships, const CellSet& mines = {});

    /// Longest first, then in reading order, so that equal layouts compare equal.
    [[nodiscard]] const std::vector<Ship>& ships() const { return ships_; }
    /// The decks.
    [[nodiscard]] const CellSet& cells() const { return cells_; }
    [[nodiscard]] const CellSet& mines() const { return mines_; }
    [[nodiscard]] std::optional<Ship> ship_at(Cell cell) const;
    /// How many ships have a deck outside `hits`.
    [[nodiscard]] int afloat(const CellSet& hits) const;

    bool operator==(const Fleet&) const = default;

private:
    std::vector<Ship> ships_;
    CellSet cells_;
    CellSet mines_;
};

}  // namespace seabattle
