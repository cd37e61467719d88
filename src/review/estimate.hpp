#pragma once

#include <cmath>
#include <numeric>
#include <span>

namespace seabattle::review {

/// A mean over trial games.
struct Estimate {
    double mean = 0;
    /// The standard error.
    double error = 0;

    /// Of two values or more.
    static Estimate of(std::span<const double> values) {
        const auto count = static_cast<double>(values.size());
        const double average = std::accumulate(values.begin(), values.end(), 0.0) / count;
        double squares = 0;
        for (const double value : values) {
            squares += (value - average) * (value - average);
        }
        return {average, std::sqrt(squares / (count - 1) / count)};
    }

    bool operator==(const Estimate&) const = default;
};

}  // namespace seabattle::review
