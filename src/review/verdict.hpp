#pragma once

#include <cstdint>
#include <optional>

#include "ai/memory.hpp"
#include "base/estimate.hpp"
#include "base/keywords.hpp"
#include "os/steps.hpp"
#include "rules/fleet.hpp"

namespace seabattle::review {

struct Advice {
    enum class Kind : std::uint8_t {
        keep,       ///< it hides well as it is
        make_room,  ///< `ship` at `place` leaves the one-deckers more cells to hide in
        move,       ///< `ship` would be found later at `place`
        change,     ///< Admiral has seen it, or one much like it
    };

    Kind kind = Kind::keep;
    std::optional<Ship> ship;
    std::optional<Ship> place;

    bool operator==(const Advice&) const = default;
};

inline constexpr Keywords<Advice::Kind, 4> kAdviceWords{"a piece of advice",
                                                        {"keep", "make_room", "move", "change"}};

/// How a fleet compares with a random one, once noise is allowed for.
enum class Cover : std::uint8_t { worse, alike, better };

inline constexpr Keywords<Cover, 3> kCoverWords{"a comparison", {"worse", "alike", "better"}};

/// A difference counts once it passes twice its standard error.
Cover cover_of(const Estimate& own, const Estimate& usual);

struct Verdict {
    /// Against this fleet, and as many against random ones.
    int games = 0;
    /// The shots that Admiral needs.
    Estimate this_fleet;
    Estimate random_fleet;
    Cover cover = Cover::alike;
    /// It leaves the one-deckers ample_room(), and is not found sooner than a random fleet.
    bool roomy = false;
    Advice advice;

    bool operator==(const Verdict&) const = default;
};

/// The cells that the longer ships of a well hidden fleet leave to the one-deckers. Empty under
/// rules in which that does not matter.
os::Steps<std::optional<int>> ample_room(Rules rules);
/// The same under the classic rules, for the lesson, which cannot wait.
inline constexpr int kAmpleRoomInClassic = 48;

/// As many trial games as take about two seconds under these rules. Counted, not timed, so that
/// the same fleet always gets the same verdict.
int trial_games(const Rules& rules);

/// Lets an Admiral with this memory of the player sink the fleet `games` times, two at least. A
/// step is one volley.
os::Steps<Verdict> judge_placement(Rules rules, Fleet fleet, int games, ai::Memory memory = {});

}  // namespace seabattle::review
