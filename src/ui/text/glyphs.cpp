#include "ui/text/glyphs.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "base/utf8.hpp"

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

constexpr std::size_t kBriefName = 12;

/// The whole of a short name, and otherwise its first word, or the start of that.
std::string beginning_of(std::string_view name) {
    const std::vector<Character> letters = characters(name);
    if (letters.size() <= kBriefName) {
        return std::string{name};
    }
    const std::string start = text_of(std::span{letters}.first(kBriefName - 1));
    const std::size_t space = start.find(' ');
    return space == std::string::npos ? start + "…" : start.substr(0, space);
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

std::string start_of(std::string_view text, std::size_t most) {
    const std::vector<Character> letters = characters(text);
    return letters.size() <= most ? drawable_name(text)
                                  : drawable_name(text_of(std::span{letters}.first(most))) + "…";
}

std::string ending_of(std::string_view text, std::size_t most) {
    const std::vector<Character> letters = characters(text);
    return letters.size() <= most ? drawable_name(text)
                                  : "…" + drawable_name(text_of(std::span{letters}.last(most)));
}

std::string brief_name(std::string_view name, std::span<const std::string> others) {
    const std::vector<Character> letters = characters(name);
    if (letters.size() <= kBriefName) {
        return std::string{name};
    }
    std::string brief = beginning_of(name);
    std::optional<std::size_t> differs_at;
    for (const std::string& other : others) {
        if (other != name && beginning_of(other) == brief) {
            const auto first = std::ranges::mismatch(letters, characters(other), {},
                                                     &Character::code, &Character::code)
                                   .in1;
            differs_at =
                std::max(differs_at.value_or(0), static_cast<std::size_t>(first - letters.begin()));
        }
    }
    if (!differs_at) {
        return brief;
    }
    // Its initial, and the word that tells it apart, or as much of that as has the difference.
    constexpr std::size_t kRest = kBriefName - 3;
    const std::size_t last = std::clamp<std::size_t>(*differs_at, 1, letters.size() - 1);
    std::size_t from = last;
    while (from > 1 && letters[from - 1].code != ' ' && last - from + 1 < kRest) {
        --from;
    }
    const std::span<const Character> rest = std::span{letters}.subspan(from);
    return std::string{letters.front().bytes} + (letters[from - 1].code == ' ' ? ". " : "…") +
           (rest.size() > kRest ? text_of(rest.first(kRest)) + "…" : text_of(rest));
}

}  // namespace seabattle::ui
