#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <limits>
#include <span>
#include <vector>

#include "support/scratch.hpp"

namespace seabattle::testing {

inline int peak_of(std::span<const std::int16_t> samples) {
    int peak = 0;
    for (const std::int16_t sample : samples) {
        peak = std::max(peak, std::abs(sample));
    }
    return peak;
}

/// The mix that SDL's "disk" audio driver writes, read while it grows. Positions count samples.
class Capture {
public:
    static constexpr std::size_t kSecond = 2UL * 44'100;
    static constexpr int kClipped = std::numeric_limits<std::int16_t>::max();

    [[nodiscard]] std::string file() const { return (folder_ / "mix.raw").string(); }

    [[nodiscard]] std::size_t end() const {
        std::error_code missing;
        const std::uintmax_t bytes = std::filesystem::file_size(file(), missing);
        return missing ? 0 : bytes / sizeof(std::int16_t);
    }
    [[nodiscard]] int peak_since(std::size_t start) const {
        std::vector<std::int16_t> samples(end() - start);
        const std::span<std::byte> bytes = std::as_writable_bytes(std::span{samples});
        std::ifstream stream{file(), std::ios::binary};
        stream.seekg(static_cast<std::streamoff>(start * sizeof(std::int16_t)));
        stream.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
        return peak_of(samples);
    }

private:
    Scratch folder_;
};

}  // namespace seabattle::testing
