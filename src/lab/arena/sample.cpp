#include "lab/arena/sample.hpp"

#include <cmath>

namespace seabattle::lab {

void Sample::add(std::int64_t value, std::size_t batch) {
    ++count_;
    sum_ += value;
    ++histogram_[value];
    batches_[batch].sum += value;
    ++batches_[batch].count;
}

std::optional<double> Sample::mean() const {
    if (count_ == 0) {
        return std::nullopt;
    }
    return static_cast<double>(sum_) / static_cast<double>(count_);
}

// With batches of one, this is the usual deviation over the root of the count.
std::optional<double> Sample::standard_error() const {
    if (batches_.size() < 2) {
        return std::nullopt;
    }
    double squares = 0;
    for (const auto& [index, batch] : batches_) {
        const double excess =
            static_cast<double>(batch.sum) - *mean() * static_cast<double>(batch.count);
        squares += excess * excess;
    }
    const auto batches = static_cast<double>(batches_.size());
    return std::sqrt(squares * batches / (batches - 1)) / static_cast<double>(count_);
}

std::int64_t Sample::percentile(std::size_t percent) const {
    std::size_t reached = 0;
    for (const auto& [value, times] : histogram_) {
        reached += times;
        if (reached * 100 >= count_ * percent) {
            return value;
        }
    }
    return histogram_.rbegin()->first;
}

}  // namespace seabattle::lab
