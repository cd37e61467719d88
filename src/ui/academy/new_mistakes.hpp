#pragma once

#include <span>
#include <vector>

#include "os/steps.hpp"
#include "store/user_data.hpp"

namespace seabattle::ui {

/// The positions that the current player got most wrong in their `latest` games, of those that have
/// not given drills yet. The games are read at once, so the steps may run on any thread.
os::Steps<std::vector<Observation>> new_mistakes(store::UserData& data,
                                                 std::span<const career::Summary> latest);

}  // namespace seabattle::ui
