#pragma once

#include <algorithm>
#include <cmath>

namespace seabattle {

/// The mean of independent values, and its standard error.
class Estimate {
public:
    void add(double value) {
        ++count_;
        sum_ += value;
        squares_ += value * value;
    }

    [[nodiscard]] int count() const { return count_; }
    /// Of one value or more.
    [[nodiscard]] double mean() const { return sum_ / count_; }
    /// Of two values or more.
    [[nodiscard]] double error() const {
        return std::sqrt(std::max(squares_ / count_ - mean() * mean(), 0.0) / (count_ - 1));
    }

    bool operator==(const Estimate&) const = default;

private:
    int count_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

}  // namespace seabattle
