#include "base/utf8.hpp"

#include <utf8.h>

#include <iterator>

namespace seabattle {

Character first_character(std::string_view text) {
    if (!text.empty() && static_cast<unsigned char>(text.front()) < 0x80) {
        return {text.substr(0, 1), static_cast<char32_t>(text.front())};
    }
    constexpr std::size_t kLongest = 4;
    const std::string_view head = text.substr(0, kLongest);
    if (utf8::find_invalid(head.begin(), head.end()) == head.begin()) {
        return {text.substr(0, 1)};
    }
    std::string_view::const_iterator end = head.begin();
    const char32_t code = utf8::unchecked::next(end);
    return {{head.begin(), end}, code};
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

std::string text_of(std::span<const Character> letters) {
    std::string text;
    for (const Character& letter : letters) {
        text += letter.bytes;
    }
    return text;
}

bool is_utf8(std::string_view text) {
    return utf8::is_valid(text.begin(), text.end());
}

std::string to_utf8(char32_t code) {
    std::string text;
    utf8::append(code, std::back_inserter(text));
    return text;
}

}  // namespace seabattle
