#include "rules/utf8.hpp"

#include <array>
#include <bit>

namespace seabattle {

Character first_character(std::string_view text) {
    const Character broken{text.substr(0, 1)};
    if (text.empty()) {
        return broken;
    }
    const auto lead = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length == 0) {
        return {broken.bytes, lead};
    }
    if (length == 1 || length > 4 || length > text.size()) {
        return broken;
    }
    char32_t code = lead & (0x7fU >> length);
    for (const char next : text.substr(1, length - 1)) {
        const auto byte = static_cast<unsigned char>(next);
        if ((byte & 0xc0U) != 0x80U) {
            return broken;
        }
        code = (code << 6U) | (byte & 0x3fU);
    }
    constexpr std::array<char32_t, 5> kLeastOfLength{0, 0, 0x80, 0x800, 0x1'0000};
    const bool surrogate = code >= 0xd800 && code <= 0xdfff;
    if (code < kLeastOfLength.at(length) || code > 0x10'ffff || surrogate) {
        return broken;
    }
    return {text.substr(0, length), code};
}

bool Character::printable() const {
    const bool control = code < 0x20 || (code >= 0x7f && code < 0xa0);
    return code != kBroken && !control && code != U'\u2028' && code != U'\u2029';
}

std::vector<Character> characters(std::string_view text) {
    std::vector<Character> found;
    while (!text.empty()) {
        found.push_back(first_character(text));
        text.remove_prefix(found.back().bytes.size());
    }
    return found;
}

}  // namespace seabattle
