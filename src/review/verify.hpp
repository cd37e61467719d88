#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "os/steps.hpp"
#include "play/record.hpp"

namespace seabattle::review {

/// What a record proves about fair play, in English.
struct Verification {
    enum class Result : std::uint8_t {
        holds,
        fails,
        not_replayed,  ///< the rest holds, but another engine made some of the computer's choices
    };

    Result result = Result::holds;
    /// What was checked and held, and what could not be checked, a line each.
    std::vector<std::string> findings;
    /// The first thing that does not hold.
    std::string fault;
};

/// Checks the commitment, the computer's placement, and then each volley in turn. It trusts nothing
/// in the log. It takes as long as the computer thought during the game, a volley a step.
os::Steps<Verification> verify_in_steps(play::Record record);

inline Verification verify(const play::Record& record) {
    return verify_in_steps(record).finish();
}

}  // namespace seabattle::review
