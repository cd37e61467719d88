#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <charconv>

#include "base/utf8.hpp"

namespace seabattle {

std::pair<std::string_view, std::string_view> first_word_of(std::string_view text) {
    text = trimmed(text);
    const std::size_t gap = std::min(text.find_first_of(kBlanks), text.size());
    return {text.substr(0, gap), trimmed(text.substr(gap))};
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    // A table, since find_first_of() searches the separators for each byte of the text.
    std::bitset<256> separates;
    for (const char separator : separators) {
        separates[static_cast<unsigned char>(separator)] = true;
    }
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0, end = 0; start < text.size(); start = ++end) {
        while (end < text.size() && !separates[static_cast<unsigned char>(text[end])]) {
            ++end;
        }
        if (end > start) {
            pieces.push_back(text.substr(start, end - start));
        }
    }
    return pieces;
}

std::string_view trimmed(std::string_view text) {
    const std::size_t start = text.find_first_not_of(kBlanks);
    if (start == std::string_view::npos) {
        return {};
    }
    return text.substr(start, text.find_last_not_of(kBlanks) - start + 1);
}

std::string_view cut_word(std::string_view& text) {
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    return word;
}

bool is_hex(std::string_view text, std::size_t digits) {
    return text.size() == digits &&
           text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

std::string lower_case(std::string_view text) {
    std::string lowered{text};
    for (char& letter : lowered) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lowered;
}

std::string folded_case(std::string_view text) {
    /// Every `stride`th code from `first` to `last` is a capital, `shift` before its small letter.
    struct Capitals {
        char32_t first, last, stride, shift;
    };
    constexpr auto kCapitals = std::to_array<Capitals>({{U'A', U'Z', 1, 32},
                                                        {U'À', U'Ö', 1, 32},
                                                        {U'Ø', U'Þ', 1, 32},
                                                        {U'Ā', U'Į', 2, 1},
                                                        {U'Ĵ', U'Ķ', 2, 1},
                                                        {U'Ĺ', U'Ň', 2, 1},
                                                        {U'Ŋ', U'Ŷ', 2, 1},
                                                        {U'Ź', U'Ž', 2, 1},
                                                        {U'Ѐ', U'Џ', 1, 80},
                                                        {U'А', U'Я', 1, 32},
                                                        {U'Ґ', U'Ҿ', 2, 1},
                                                        {U'Ӑ', U'Ӿ', 2, 1}});
    std::string folded;
    for (const Character& next : characters(text)) {
        const auto* const range = std::ranges::find_if(kCapitals, [&](const Capitals& capitals) {
            return next.code >= capitals.first && next.code <= capitals.last &&
                   (next.code - capitals.first) % capitals.stride == 0;
        });
        folded +=
            range == kCapitals.end() ? std::string{next.bytes} : to_utf8(next.code + range->shift);
    }
    return folded;
}

std::optional<std::uint64_t> parse_unsigned(std::string_view text) {
    std::uint64_t value = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error != std::errc{} || stop != end) {
        return std::nullopt;
    }
    return value;
}

std::string printable(std::string_view text) {
    std::string shown;
    for (const Character& next : characters(text)) {
        shown += next.printable() ? next.bytes : "?";
    }
    return shown;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t kMaxBytes = 40;
    std::size_t length = 0;
    for (std::size_t end = 0; end <= kMaxBytes && length < text.size();
         end += first_character(text.substr(end)).bytes.size()) {
        length = end;
    }
    return '"' + printable(text.substr(0, length)) + (length < text.size() ? "...\"" : "\"");
}

}  // namespace seabattle
