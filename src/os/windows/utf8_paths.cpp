#include <algorithm>
#include <bit>
#include <cwchar>
#include <utility>

#include "os/windows/wide.hpp"

// All text in this program is UTF-8, and std::filesystem::path gives UTF-8 back. But the libstdc++
// of g++ 12 reads the text for a path with mbrtowc(), and the C library of Windows has no UTF-8
// locale for that. The linker sends those calls here.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* text, std::size_t size,
                                      std::mbstate_t* state) {
    if (*state != 0) {
        *unit = static_cast<wchar_t>(std::exchange(*state, 0));
        return 1;
    }
    const int ones = std::countl_one(static_cast<unsigned char>(*text));
    const std::size_t length = std::min(static_cast<std::size_t>(std::clamp(ones, 1, 4)), size);
    const std::wstring units = seabattle::os::widened({text, length});
    *unit = units.front();
    if (IS_HIGH_SURROGATE(*unit)) {
        // A call gives one unit, so the last byte is left for the second half of the pair.
        *state = units[1];
        return length - 1;
    }
    return units.size() == 1 ? length : 1;
}
