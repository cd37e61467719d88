#include "cli/printable.hpp"

#include <array>
#include <bit>

namespace seabattle::cli {
namespace {

bool is_control(char32_t code) {
    return code < 0x20 || (code >= 0x7f && code < 0xa0) || code == 0x2028 || code == 0x2029;
}

}  // namespace

std::optional<Character> first_character(std::string_view text) {
    if (text.empty()) {
        return std::nullopt;
    }
    const auto lead = static_cast<unsigned char>(text.front());
    const auto width = static_cast<std::size_t>(std::countl_one(lead));
    if (width == 0) {
        return Character{lead, 1};
    }
    if (width == 1 || width > 4 || width > text.size()) {
        return std::nullopt;
    }
    char32_t code = lead & (0x7fU >> width);
    for (const char letter : text.substr(1, width - 1)) {
        const auto byte = static_cast<unsigned char>(letter);
        if (std::countl_one(byte) != 1) {
            return std::nullopt;
        }
        code = (code << 6U) | (byte & 0x3fU);
    }
    constexpr std::array<char32_t, 3> kLeast{0x80, 0x800, 0x1'0000};
    const bool surrogate = code >= 0xd800 && code <= 0xdfff;
    if (code < kLeast.at(width - 2) || code > 0x10'ffff || surrogate) {
        return std::nullopt;
    }
    return Character{code, width};
}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const Character next = first_character(text).value_or(Character{0, 1});
        shown += is_control(next.code) ? "?" : text.substr(0, next.width);
        text.remove_prefix(next.width);
    }
    return shown;
}

}  // namespace seabattle::cli
