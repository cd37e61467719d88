#include "rules/text.hpp"

#include <charconv>

#include "rules/utf8.hpp"

namespace seabattle {

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    std::size_t start = text.find_first_not_of(separators);
    while (start != std::string_view::npos) {
        const std::size_t end = text.find_first_of(separators, start);
        pieces.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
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
    std::string folded;
    for (const Character& next : characters(text)) {
        const bool basic = next.code >= U'А' && next.code <= U'Я';
        const bool extra = next.code >= U'Ѐ' && next.code <= U'Џ';
        folded += basic || extra ? to_utf8(next.code + (basic ? U'а' - U'А' : U'і' - U'І'))
                                 : lower_case(next.bytes);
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
