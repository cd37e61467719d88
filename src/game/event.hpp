#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "game/foul.hpp"
#include "game/side.hpp"
#include "rules/arms.hpp"
#include "rules/fleet.hpp"

namespace seabattle {

/// A side names the cells of its volley, or makes a strike.
struct Called {
    /// A strike may leave them out, and the game fills in those that it may reach.
    std::vector<Cell> cells;
    std::optional<Strike> strike;

    bool operator==(const Called&) const = default;
};

/// The other side's fleet answers each of them, as far as a torpedo runs.
struct Answered {
    std::vector<Answer> answers;
    /// A radar's count, which is all that it is told.
    int decks = 0;
};

/// For each mine that its volley set off, the shooter names a deck of its own.
struct Named {
    std::vector<Cell> decks;
};

/// After the end, the owner of a fleet that was not known shows it. One on paper cannot be shown.
struct Revealed {
    std::optional<Fleet> fleet;
};

enum class Ending : std::uint8_t {
    sunk,
    resigned,
    goal_met,  ///< by the other side, in a scenario
    forfeit,   ///< a program failed; it overturns any of those above
    foul,      ///< so does this
};

/// The game ends against this side.
struct Ended {
    Ending how = Ending::resigned;
    /// Of a forfeit or a foul, in English.
    std::string detail;
    game::Foul::Kind foul = game::Foul::Kind::abandoned;

    static Ended by(game::Foul::Kind kind, std::string words = {}) {
        return {Ending::foul, std::move(words), kind};
    }
};

using Deed = std::variant<Called, Answered, Named, Revealed, Ended>;

struct Event {
    Side side = Side::home;
    Deed deed;
};

/// What the game is waiting for.
struct Due {
    enum class Kind : std::uint8_t { call, answer, name, reveal, nothing };

    Kind kind = Kind::nothing;
    Side side = Side::home;
    /// The most cells that a call may have, or how many decks are to be named.
    int shots = 0;
    /// The cells to answer, and the strike that they are of.
    std::vector<Cell> cells;
    std::optional<Strike> strike;
    /// What a call may use.
    Arms arms;

    [[nodiscard]] bool is(Kind wanted, Side from) const { return kind == wanted && side == from; }
};

}  // namespace seabattle
