#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numbers>

// The C library's exp and log differ between systems in the last bit, which would be enough to
// change a shot. These use only the four operations, and are good to about seven digits.
namespace seabattle::ai {

constexpr double portable_exp(double x) {
    const double twos = std::clamp(x, -700.0, 700.0) * std::numbers::log2e;
    const auto exponent = static_cast<std::int64_t>(twos + 1023.5);
    const double r = (twos - static_cast<double>(exponent - 1023)) * std::numbers::ln2;
    const double tail = 1.0 / 24 + r * (1.0 / 120 + r * (1.0 / 720 + r * (1.0 / 5040)));
    const double series = 1 + r * (1 + r * (1.0 / 2 + r * (1.0 / 6 + r * tail)));
    return series * std::bit_cast<double>(exponent << 52U);
}

/// Of a positive number.
constexpr double portable_log(double x) {
    const auto bits = std::bit_cast<std::int64_t>(x);
    const std::int64_t exponent = (bits - std::bit_cast<std::int64_t>(0.7071)) >> 52U;
    const auto mantissa = std::bit_cast<double>(bits - (exponent << 52U));
    const double z = (mantissa - 1) / (mantissa + 1);
    const double zz = z * z;
    return static_cast<double>(exponent) * std::numbers::ln2 +
           2 * z * (1 + zz * (1.0 / 3 + zz * (1.0 / 5 + zz * (1.0 / 7))));
}

}  // namespace seabattle::ai
