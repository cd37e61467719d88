#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "ai/processor.hpp"

namespace seabattle::ai::count {

using Word = std::uint64_t;
inline constexpr unsigned kWordBits = 64;

struct PortableOps {
    static unsigned count(Word word) {
        word -= (word >> 1U) & 0x5555'5555'5555'5555ULL;
        word = (word & 0x3333'3333'3333'3333ULL) + ((word >> 2U) & 0x3333'3333'3333'3333ULL);
        word = (word + (word >> 4U)) & 0x0f0f'0f0f'0f0f'0f0fULL;
        return static_cast<unsigned>((word * 0x0101'0101'0101'0101ULL) >> 56U);
    }
    /// The place of the set bit that has `rank` others below it.
    static unsigned select(Word word, unsigned rank) {
        for (; rank > 0; --rank) {
            word &= word - 1;
        }
        return static_cast<unsigned>(std::countr_zero(word));
    }
};

#ifdef SEABATTLE_X86_64
/// In assembly, since an intrinsic cannot be inlined into code built for any x86-64.
struct NativeOps {
    static unsigned count(Word word) {
        asm("popcnt %0, %0" : "+r"(word) : : "cc");
        return static_cast<unsigned>(word);
    }
    static unsigned select(Word word, unsigned rank) {
        asm("pdep %0, %1, %0" : "+r"(word) : "r"(Word{1} << rank));
        return static_cast<unsigned>(std::countr_zero(word));
    }
};
#else
using NativeOps = PortableOps;
#endif

/// A set of cells, packed tighter than CellSet: a 10×10 board takes two words instead of four.
template <std::size_t Words>
struct Bits {
    static constexpr unsigned kSize = Words * kWordBits;

    std::array<Word, Words> words{};

    void set(unsigned bit) { words[bit / kWordBits] |= Word{1} << (bit % kWordBits); }
    void clear(unsigned bit) { words[bit / kWordBits] &= ~(Word{1} << (bit % kWordBits)); }
    [[nodiscard]] bool has(unsigned bit) const {
        return ((words[bit / kWordBits] >> (bit % kWordBits)) & 1U) != 0;
    }
    [[nodiscard]] bool empty() const {
        Word any = 0;
        for (const Word word : words) {
            any |= word;
        }
        return any == 0;
    }

    /// Shifts are by 1 to 63 places.
    Bits operator>>(unsigned places) const {
        Bits result;
        for (std::size_t i = 0; i < Words; ++i) {
            const Word carry = i + 1 < Words ? words[i + 1] << (kWordBits - places) : 0;
            result.words[i] = (words[i] >> places) | carry;
        }
        return result;
    }
    Bits operator<<(unsigned places) const {
        Bits result;
        for (std::size_t i = 0; i < Words; ++i) {
            const Word carry = i > 0 ? words[i - 1] >> (kWordBits - places) : 0;
            result.words[i] = (words[i] << places) | carry;
        }
        return result;
    }
    friend Bits operator&(Bits left, const Bits& right) {
        for (std::size_t i = 0; i < Words; ++i) {
            left.words[i] &= right.words[i];
        }
        return left;
    }
    friend Bits operator|(Bits left, const Bits& right) {
        for (std::size_t i = 0; i < Words; ++i) {
            left.words[i] |= right.words[i];
        }
        return left;
    }
    friend Bits operator-(Bits left, const Bits& right) {
        for (std::size_t i = 0; i < Words; ++i) {
            left.words[i] &= ~right.words[i];
        }
        return left;
    }

    template <typename Visit>
    void for_each(Visit&& visit) const {
        for (unsigned i = 0; i < Words; ++i) {
            for (Word word = words[i]; word != 0; word &= word - 1) {
                visit(i * kWordBits + static_cast<unsigned>(std::countr_zero(word)));
            }
        }
    }
};

}  // namespace seabattle::ai::count
