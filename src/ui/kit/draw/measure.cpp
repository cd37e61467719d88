#include "ui/kit/draw/measure.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "base/text.hpp"
#include "base/utf8.hpp"

namespace seabattle::ui {
namespace {

/// In points.
constexpr float kSmallestText = 13;
/// The same where a page is too crowded for that.
constexpr float kSmallestCrowdedText = 11;
constexpr float kUnnoticedShrink = 0.87F;
constexpr float kLargerText = 1.35F;
/// In units. Headings are large enough as they are.
constexpr float kLargestEnlarged = 1.15F;

/// Each from its first code to the one after its last.
constexpr std::array<std::pair<char32_t, char32_t>, 3> kLetterBlocks{
    {{0x20, 0x100}, {0x400, 0x492}, {0x2010, 0x2027}}};
using LetterWidths = std::array<std::uint8_t, 393>;
/// Print, script and plain.
constexpr std::array<LetterWidths, 3> kLetterWidths{{
#include "ui/kit/draw/letter_widths.inc"
}};

int width_of_letter(const LetterWidths& widths, char32_t code) {
    constexpr int kAnyOtherLetter = 70;
    std::size_t before = 0;
    for (const auto& [first, end] : kLetterBlocks) {
        if (code >= first && code < end) {
            return widths.at(before + code - first);
        }
        before += end - first;
    }
    return kAnyOtherLetter;
}

/// A dash stays with the word before it, so that no line begins with one, and a score stays whole.
std::vector<std::string_view> words_to_wrap(std::string_view paragraph) {
    std::vector<std::string_view> words;
    for (const std::string_view word : split(paragraph, " ")) {
        if (!words.empty() && (word == "—" || word == ":" || words.back().ends_with(" :"))) {
            words.back() = {words.back().begin(), word.end()};
        } else {
            words.push_back(word);
        }
    }
    return words;
}

/// Gives the word as many lines as it needs.
void cut_into_lines(std::string_view word, std::vector<std::string>& lines,
                    const std::function<bool(const std::string&)>& fits) {
    lines.emplace_back();
    for (const Character& letter : characters(word)) {
        if (!lines.back().empty() && !fits(lines.back() + std::string{letter.bytes})) {
            lines.emplace_back();
        }
        lines.back() += letter.bytes;
    }
}

bool may_be_cut(std::string_view word) {
    constexpr std::size_t kLongestWord = 28;
    return word.find_first_of("/\\") != std::string_view::npos ||
           (word.size() > kLongestWord && characters(word).size() > kLongestWord);
}

}  // namespace

TypeSizes sizes_of(Lettering lettering, Typography typography, const Page& page) {
    const auto rounded = [](float size) {
        return std::max(1, static_cast<int>(std::lround(size)));
    };
    // The plain font's letters are larger than the handwritten ones of the same size.
    const float plain = lettering.face == Face::print ? 0.92F : 0.74F;
    const auto usual =
        static_cast<float>(rounded(lettering.size * page.unit * (typography.plain ? plain : 1)));
    const float smallest = (page.tall ? kSmallestText : kSmallestCrowdedText) * page.density;
    const float larger = std::clamp(kLargestEnlarged / lettering.size, 1.0F, kLargerText);
    return {
        rounded(std::max(usual * kUnnoticedShrink, smallest)), rounded(usual),
        rounded(std::max(usual, kSmallestText * page.density) * (typography.large ? larger : 1))};
}

int estimated_width(std::string_view line, Face face, Typography typography, int size) {
    // For kerning, for the letters that lean out at the ends, and for rounding.
    constexpr int kSparePercent = 2;
    constexpr int kOverhang = 34;
    const LetterWidths& widths =
        kLetterWidths.at(typography.plain ? 2 : static_cast<std::size_t>(face));
    int hundredths = 0;
    while (!line.empty()) {
        const Character letter = first_character(line);
        hundredths += width_of_letter(widths, letter.code);
        line.remove_prefix(letter.bytes.size());
    }
    return (hundredths + hundredths * kSparePercent / 100 + kOverhang) * size / 100 + 1;
}

std::vector<std::string> wrap(std::string_view text, int width,
                              const std::function<int(const std::string&)>& width_of) {
    const auto fits = [&](const std::string& line) { return width_of(line) <= width; };
    std::vector<std::string> lines;
    for (const std::string_view paragraph : split(text, "\n")) {
        if (std::string whole{trimmed(paragraph)}; !whole.empty() && width > 0 && fits(whole)) {
            lines.push_back(std::move(whole));
            continue;
        }
        const std::size_t first = lines.size();
        for (const std::string_view part : words_to_wrap(paragraph)) {
            const std::string word{part};
            if (lines.size() > first && width > 0 && fits(lines.back() + ' ' + word)) {
                lines.back() += ' ' + word;
            } else if (may_be_cut(word) && !fits(word)) {
                cut_into_lines(word, lines, fits);
            } else {
                lines.push_back(word);
            }
        }
    }
    return lines;
}

}  // namespace seabattle::ui
