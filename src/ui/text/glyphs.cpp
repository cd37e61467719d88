#include "ui/text/glyphs.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "rules/utf8.hpp"

namespace seabattle::ui {
namespace {

struct CodeRange {
    char32_t first = 0;
    char32_t last = 0;

    [[nodiscard]] bool contains(char32_t code) const { return first <= code && code <= last; }
};

/// A test holds these against the font.
constexpr auto kDrawable = std::to_array<CodeRange>(
    {{0x20, 0x7e},     {0xa1, 0xac},     {0xae, 0x131},    {0x134, 0x148},   {0x14a, 0x17e},
     {0x18f, 0x18f},   {0x192, 0x192},   {0x1a0, 0x1a1},   {0x1af, 0x1b0},   {0x1c4, 0x1cc},
     {0x1e6, 0x1e7},   {0x1ea, 0x1eb},   {0x1fa, 0x21b},   {0x259, 0x259},   {0x2b9, 0x2bc},
     {0x300, 0x304},   {0x306, 0x30c},   {0x323, 0x323},   {0x326, 0x328},   {0x400, 0x45f},
     {0x490, 0x49d},   {0x4a0, 0x4a5},   {0x4aa, 0x4ab},   {0x4ae, 0x4b1},   {0x4b6, 0x4bb},
     {0x4c0, 0x4c2},   {0x4cb, 0x4cc},   {0x4cf, 0x4d9},   {0x4dc, 0x4df},   {0x4e2, 0x4e9},
     {0x4ee, 0x4f9},   {0x1e80, 0x1e85}, {0x1e9e, 0x1e9e}, {0x1ea0, 0x1ef9}, {0x2010, 0x2010},
     {0x2012, 0x2015}, {0x2018, 0x201a}, {0x201c, 0x201e}, {0x2020, 0x2022}, {0x2026, 0x2026},
     {0x20ac, 0x20ac}, {0x20b4, 0x20b4}, {0x2116, 0x2116}, {0x2122, 0x2122}});
constexpr auto kInvisible = std::to_array<CodeRange>({{0xa0, 0xa0},
                                                      {0xad, 0xad},
                                                      {0x2000, 0x200f},
                                                      {0x202a, 0x202f},
                                                      {0x205f, 0x206f},
                                                      {0xfe00, 0xfe0f},
                                                      {0xfeff, 0xfeff}});
constexpr CodeRange kAccents{0x300, 0x36f};

bool is_among(std::span<const CodeRange> ranges, char32_t code) {
    return std::ranges::any_of(ranges, [&](CodeRange range) { return range.contains(code); });
}

}  // namespace

bool is_drawable(char32_t code) {
    return is_among(kDrawable, code);
}

std::optional<std::string> name_refusal(const Strings& strings, std::string_view name) {
    char32_t before = ' ';
    for (const Character& letter : characters(name)) {
        if (is_among(kInvisible, letter.code) ||
            (kAccents.contains(letter.code) && before == ' ')) {
            return strings.tr("The name has an invisible character.");
        }
        if (!is_drawable(letter.code)) {
            return strings.tr("The game’s font lacks a character. Use Latin or Cyrillic.");
        }
        before = letter.code;
    }
    return std::nullopt;
}

std::string drawable_name(std::string_view name) {
    std::string drawn;
    for (const Character& letter : characters(name)) {
        drawn += is_drawable(letter.code) ? letter.bytes : "?";
    }
    return drawn;
}

std::string brief_name(std::string_view name) {
    constexpr std::size_t kRoom = 12;
    const std::vector<Character> letters = characters(name);
    if (letters.size() <= kRoom) {
        return std::string{name};
    }
    std::string brief;
    for (const Character& letter : std::span{letters}.first(kRoom - 1)) {
        if (letter.code == ' ') {
            return brief;
        }
        brief += letter.bytes;
    }
    return brief + "…";
}

}  // namespace seabattle::ui
