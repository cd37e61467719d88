#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

// Each column keeps its own sum, in one order, so the width of the vectors changes no result. They
// are spelled out because the compilers' own vectorising is three times slower here. The functions
// are always inlined, so that they use the instructions of their caller.
namespace seabattle::ai {

/// How many floats fit in a vector of the processor that this is built for.
#if defined(__AVX512F__)
inline constexpr std::size_t kBuildLanes = 16;
#elif defined(__AVX__)
inline constexpr std::size_t kBuildLanes = 8;
#else
inline constexpr std::size_t kBuildLanes = 4;
#endif

/// Aligned, so that no vector straddles two cache lines.
template <std::size_t Width>
struct alignas(std::min(Width * sizeof(float), std::size_t{64})) Row : std::array<float, Width> {};

/// One row of weights for each input.
template <std::size_t Inputs, std::size_t Outputs>
using Matrix = std::array<Row<Outputs>, Inputs>;

template <std::size_t Lanes = kBuildLanes, std::size_t Width>
[[gnu::always_inline]] inline void add(Row<Width>& sum, const Row<Width>& row, float times = 1) {
    constexpr std::size_t kStep = std::min(Lanes, Width);
    using Vector [[gnu::vector_size(kStep * sizeof(float)), gnu::may_alias]] = float;
    // NOLINTBEGIN(modernize-use-auto): a deduced type would lose may_alias.
    Vector* const to = reinterpret_cast<Vector*>(sum.data());
    const Vector* const from = reinterpret_cast<const Vector*>(row.data());
    // NOLINTEND(modernize-use-auto)
#pragma GCC unroll 8
    for (std::size_t index = 0; index < Width / kStep; ++index) {
        to[index] += times * from[index];
    }
}

/// Adds `input` × `weights` to `sum`.
template <std::size_t Lanes = kBuildLanes, std::size_t Inputs, std::size_t Outputs>
[[gnu::always_inline]] inline void add_product(Row<Outputs>& sum, const Row<Inputs>& input,
                                               const Matrix<Inputs, Outputs>& weights) {
    // Two sums, so that an addition need not wait for the last.
    Row<Outputs> even = sum;
    Row<Outputs> odd{};
#pragma GCC unroll 4
    for (std::size_t index = 0; index < Inputs; index += 2) {
        add<Lanes>(even, weights[index], input[index]);
        add<Lanes>(odd, weights[index + 1], input[index + 1]);
    }
    add<Lanes>(even, odd);
    sum = even;
}

}  // namespace seabattle::ai
