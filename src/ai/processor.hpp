#pragma once

#include <cstdint>

#if defined(__x86_64__) && defined(__GNUC__)
#define SEABATTLE_X86_64
#endif

namespace seabattle::ai {

/// Which instructions the inner loops use. Both give the same results, bit for bit.
enum class Instructions : std::uint8_t {
    portable,
    native,  ///< POPCNT, BMI2 and AVX2
};

/// The quickest that this processor has.
inline Instructions best_instructions() {
#ifdef SEABATTLE_X86_64
    if (__builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi2") &&
        __builtin_cpu_supports("avx2")) {
        return Instructions::native;
    }
#endif
    return Instructions::portable;
}

}  // namespace seabattle::ai
