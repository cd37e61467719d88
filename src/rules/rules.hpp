#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

#include "rules/ship.hpp"

namespace seabattle {

/// How close two ships may lie.
enum class Touch : std::uint8_t {
    none,     ///< no contact, even at corners
    corners,  ///< only corners may meet
    free,
};

/// What the answer to a sinking shot tells.
enum class Sinking : std::uint8_t {
    cells,   ///< where the ship lay
    length,  ///< only how long it was
    silent,  ///< nothing: it is just a hit
};

enum class Turn : std::uint8_t {
    again,  ///< a hit earns another shot
    one,    ///< one shot a turn
    salvo,  ///< one shot for each own ship afloat, all answered afterwards, in order
};

/// What a shot at water is told.
enum class Miss : std::uint8_t {
    plain,
    nearby,  ///< whether a deck lies in the eight cells round it
};

/// A side's own board and fleet, where they differ from the other's.
struct Handicap {
    BoardSize size;
    std::vector<Length> fleet;

    bool operator==(const Handicap&) const = default;
};

std::vector<Length> lengths(std::initializer_list<int> decks);

/// The rules of one game; classic by default. Whoever first hits every enemy deck wins.
struct Rules {
    /// With the mines.
    static constexpr std::size_t kMaxShips = 20;
    static constexpr int kMaxMines = 5;

    BoardSize size{10, 10};
    /// Longest first.
    std::vector<Length> fleet = lengths({4, 3, 3, 2, 2, 2, 1, 1, 1, 1});
    Touch touch = Touch::none;
    Sinking sinking = Sinking::cells;
    Turn turn = Turn::again;
    Miss miss = Miss::plain;
    Hull hull = Hull::straight;
    /// No ship lies there, and nobody fires there.
    CellSet land;
    /// They are placed as one-deckers are. Whoever fires at one must name a deck of their own.
    int mines = 0;
    /// With one, these are the rules as one side has them: `size` and `fleet` are what it fires at.
    std::optional<Handicap> own;
    /// Each class of ship carries a weapon.
    bool arms = false;

    /// With no handicap: those of the board that this side fires at, and of the one that it hides
    /// in.
    [[nodiscard]] Rules theirs() const;
    [[nodiscard]] Rules ours() const { return mirrored().theirs(); }
    /// As the other side has them.
    [[nodiscard]] Rules mirrored() const;
    /// Whether they use any of the rules from `miss` on, which older releases do not know.
    [[nodiscard]] bool has_family_rules() const {
        return miss != Miss::plain || hull != Hull::straight || !land.empty() || mines > 0 || own ||
               arms;
    }

    [[nodiscard]] CellSet board() const { return CellSet::whole(size); }
    [[nodiscard]] CellSet sea() const { return board() - land; }
    [[nodiscard]] int decks() const;
    /// The cells that a ship on `cells` denies to every other ship, its own included.
    [[nodiscard]] CellSet berth(const CellSet& cells) const;
    /// Whether the same fleets are legal under both.
    [[nodiscard]] bool places_like(const Rules& other) const {
        return size == other.size && fleet == other.fleet && touch == other.touch &&
               hull == other.hull && sea() == other.sea() && mines == other.mines;
    }

    bool operator==(const Rules&) const = default;
};

/// Both sides get the larger of the boards, or else the larger of the fleets.
Rules without_handicap(const Rules& rules);

struct Preset {
    std::string_view name;
    Rules rules;
};

std::vector<Preset> presets();
std::optional<std::string_view> preset_name(const Rules& rules);

/// Each length once, in the order given, which must be sorted.
std::vector<Length> distinct(std::vector<Length> sorted);

/// Takes one ship of this kind off the list. False if it had none.
template <typename Kind>
bool remove_one(std::vector<Kind>& ships, Kind kind) {
    const auto found = std::ranges::find(ships, kind);
    if (found == ships.end()) {
        return false;
    }
    ships.erase(found);
    return true;
}

}  // namespace seabattle
