#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "ai/level.hpp"

namespace seabattle::lab {

struct SpeedTrial {
    ai::Level level = ai::Level::admiral;
    std::string_view name;
    std::string_view rules;
    std::size_t games = 0;
    std::optional<double> mean_target_ms;
    std::optional<double> p99_target_ms;
};

/// In processor time, on one thread. A salvo is one move.
struct Speed {
    SpeedTrial trial;
    std::size_t moves = 0;
    double mean_ms = 0;
    double p99_ms = 0;
    double placing_ms = 0;

    [[nodiscard]] bool meets_targets() const;
};

inline constexpr double kMemoryTargetMegabytes = 50;

std::vector<SpeedTrial> speed_trials();
Speed measure(const SpeedTrial& trial);

}  // namespace seabattle::lab
