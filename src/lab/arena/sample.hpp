#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>

namespace seabattle::lab {

/// Whole numbers, and their statistics. They come in batches, which are independent of each other;
/// the values within one, such as the games of a series, need not be.
class Sample {
public:
    void add(std::int64_t value, std::size_t batch);
    /// As a batch of its own.
    void add(std::int64_t value) { add(value, count_); }

    [[nodiscard]] std::size_t count() const { return count_; }
    [[nodiscard]] std::int64_t sum() const { return sum_; }
    /// How often each value came.
    [[nodiscard]] const std::map<std::int64_t, std::size_t>& histogram() const {
        return histogram_;
    }
    /// Empty with no values.
    [[nodiscard]] std::optional<double> mean() const;
    /// Of the mean. Empty with fewer than two batches.
    [[nodiscard]] std::optional<double> standard_error() const;
    /// The least value that this percentage of the values do not exceed. There must be a value.
    [[nodiscard]] std::int64_t percentile(std::size_t percent) const;

private:
    struct Batch {
        std::int64_t sum = 0;
        std::int64_t count = 0;
    };

    std::size_t count_ = 0;
    std::int64_t sum_ = 0;
    std::map<std::int64_t, std::size_t> histogram_;
    std::map<std::size_t, Batch> batches_;
};

}  // namespace seabattle::lab
