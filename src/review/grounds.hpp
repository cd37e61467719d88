#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/keywords.hpp"
#include "review/waste.hpp"

namespace seabattle::review {

/// What speaks for a cell, or against it.
struct Grounds {
    enum class Kind : std::uint8_t {
        certain,           ///< a deck had to be there
        all_alike,         ///< no cell was better than another
        follows_wound,     ///< it follows up the ship at `wounded`, or one known to be near
        likeliest,         ///< `ship` has many `places` there
        informative,       ///< not the likeliest, but worth as much for what it has `cleared`
        near_best,         ///< sound, though not the best
        proven_water,      ///< the contact rule had ruled the cell out
        nothing_fits,      ///< no ship still afloat fits there
        left_wounded,      ///< the ship at `wounded` was left alone
        left_named,        ///< so was the deck that was named there
        wrong_way,         ///< the ship at `wounded` more likely lay another way
        too_cramped,       ///< the longest ship afloat, `ship`, does not fit there
        unlikely,          ///< a ship was simply likelier elsewhere
        too_few_samples,   ///< too few fleets were found to judge by
        sound_strike,      ///< the `strike` reaches the open cells in `cleared`
        early_strike,      ///< had it been held, the weapon would have had a second charge
        misplaced_strike,  ///< the `strike` would have been worth more
        needless_strike,   ///< a plain shot was worth more
        idle_weapon,       ///< so was the `strike`, than this plain shot
    };

    Kind kind = Kind::likeliest;
    std::optional<Cell> wounded;
    std::optional<Length> ship;
    /// Those through the cell that the praise counts.
    std::vector<Ship> places;
    /// The open cells that a sinking there would show to be water; or, with no `places`, a miss.
    CellSet cleared;
    /// The likeliest cell, whether this or the better one, owes that to the edge, where a ship
    /// keeps less water from the rest.
    bool at_edge = false;
    /// An unlikely cell is so only because another shot of its salvo would find the same ships.
    bool bunched = false;
    std::optional<Strike> strike;
    /// The decks still to be found in the radar's square that makes a cell the likeliest.
    int echoed = 0;

    bool operator==(const Grounds&) const = default;
};

inline constexpr Keywords<Grounds::Kind, 19> kReasonWords{
    "a reason",
    {"certain", "all_alike", "follows_wound", "likeliest", "informative", "near_best",
     "proven_water", "nothing_fits", "left_wounded", "left_named", "wrong_way", "too_cramped",
     "unlikely", "too_few_samples", "sound_strike", "early_strike", "misplaced_strike",
     "needless_strike", "idle_weapon"}};

/// Of a cell that is as good as any.
Grounds praise(const Observation& seen, const Assessment& assessment, const Choices& choices,
               Cell cell);
/// Of one that is worse than `better`.
Grounds blame(const Observation& seen, const Assessment& assessment, const Choices& choices,
              Cell cell, Cell better);

}  // namespace seabattle::review
