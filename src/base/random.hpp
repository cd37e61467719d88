#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string_view>
#include <utility>

#include "base/cell_set.hpp"

namespace seabattle {

enum class Seed : std::uint64_t {};

/// From the system's entropy.
Seed fresh_seed();

/// The seed of one purpose. It goes through SHA-256, so it tells nothing about its parent or about
/// any other seed derived from that.
Seed derive(Seed parent, std::string_view purpose, std::uint64_t index = 0);

/// The xoshiro256** generator with draws of our own, since the standard distributions differ
/// between libraries and a seed must mean the same game everywhere.
class Random {
public:
    explicit Random(Seed seed);

    std::uint64_t next() {
        const std::uint64_t result = std::rotl(state_[1] * 5, 7) * 9;
        const std::uint64_t shifted = state_[1] << 17U;
        state_[2] ^= state_[0];
        state_[3] ^= state_[1];
        state_[1] ^= state_[2];
        state_[0] ^= state_[3];
        state_[2] ^= shifted;
        state_[3] = std::rotl(state_[3], 45);
        return result;
    }

    /// Uniform over 0 to bound - 1, without bias. The bound must be positive.
    int below(int bound) {
        const auto range = static_cast<std::uint32_t>(bound);
        for (;;) {
            const std::uint64_t product = (next() >> 32U) * range;
            const auto low = static_cast<std::uint32_t>(product);
            if (low >= range || low >= (0U - range) % range) {
                return static_cast<int>(product >> 32U);
            }
        }
    }

    /// Uniform over [0, 1).
    double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    /// One of the cells, of which there must be some.
    Cell pick(const CellSet& cells) { return cells.nth(below(cells.size())); }

    /// One of the items, of which there must be some.
    template <typename Items>
    const auto& pick(const Items& items) {
        return items[index_below(std::size(items))];
    }

    /// One of the items, of which there must be some, each as likely as `weigh` says.
    template <typename Items, typename Weigh>
    auto pick_weighted(const Items& items, Weigh weigh) {
        auto chosen = *items.begin();
        double total = 0;
        for (const auto& item : items) {
            const double weight = weigh(item);
            total += weight;
            chosen = fraction() * total < weight ? item : chosen;
        }
        return chosen;
    }

    template <typename Items>
    void shuffle(Items& items) {
        for (std::size_t left = std::size(items); left > 1; --left) {
            std::swap(items[left - 1], items[index_below(left)]);
        }
    }

private:
    std::size_t index_below(std::size_t bound) {
        return static_cast<std::size_t>(below(static_cast<int>(bound)));
    }

    std::array<std::uint64_t, 4> state_{};
};

}  // namespace seabattle
