#include "cli/printable.hpp"

#include <array>
#include <bit>

namespace seabattle::cli {
namespace {

/// The bytes in the first character, or 0 if it is broken, a control or a line break.
std::size_t printable_width(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto width = static_cast<std::size_t>(std::countl_one(lead));
    if (width == 0) {
        return lead >= 0x20U && lead != 0x7fU ? 1 : 0;
    }
    if (width == 1 || width > 4 || width > text.size()) {
        return 0;
    }
    char32_t code = lead & (0x7fU >> width);
    for (const char letter : text.substr(1, width - 1)) {
        const auto byte = static_cast<unsigned char>(letter);
        if (std::countl_one(byte) != 1) {
            return 0;
        }
        code = (code << 6U) | (byte & 0x3fU);
    }
    constexpr std::array<char32_t, 3> kLeast{0xa0, 0x800, 0x1'0000};
    const bool surrogate = code >= 0xd800 && code <= 0xdfff;
    const bool line_break = code == 0x2028 || code == 0x2029;
    return code >= kLeast.at(width - 2) && code <= 0x10'ffff && !surrogate && !line_break ? width
                                                                                          : 0;
}

}  // namespace

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const std::size_t width = printable_width(text);
        shown += width == 0 ? "?" : text.substr(0, width);
        text.remove_prefix(width == 0 ? 1 : width);
    }
    return shown;
}

}  // namespace seabattle::cli
