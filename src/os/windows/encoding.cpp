#include "os/encoding.hpp"

#include "os/windows/wide.hpp"

namespace seabattle::os {

std::string to_utf8(std::string bytes, Encoding encoding) {
    if (encoding == Encoding::windows_1251) {
        std::erase(bytes, '\x98');  // The one byte that is no character.
        return narrowed(widened(bytes, 1251));
    }
    const std::size_t high = encoding == Encoding::utf16_big_endian ? 0 : 1;
    std::wstring wide;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        wide += static_cast<wchar_t>(MAKEWORD(bytes[at + 1 - high], bytes[at + high]));
    }
    // Half of a pair comes back as the replacement character.
    wide = widened(narrowed(wide));
    std::erase(wide, L'\ufffd');
    return narrowed(wide);
}

}  // namespace seabattle::os
