#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace seabattle::testing {

struct FuzzTarget {
    std::string_view name;
    /// Tells whether the parser accepted the bytes. If it throws, it has found a bug.
    bool (*feed)(std::string_view bytes);
    /// Valid inputs to start from.
    std::vector<std::string> samples;
};

std::vector<FuzzTarget> fuzz_targets();

/// What the other player of a network game may send.
FuzzTarget peer_target();

}  // namespace seabattle::testing
