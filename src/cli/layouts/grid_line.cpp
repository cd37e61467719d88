#include "cli/layouts/grid_line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "rules/notation.hpp"
#include "rules/text.hpp"

namespace seabattle::cli {
namespace {

constexpr std::size_t kFewestColumns = BoardSize::kMinSide;

std::string_view without_point(std::string_view word) {
    const std::size_t point = word.find_first_of(".:eE", 1);
    const bool plain =
        point != std::string_view::npos &&
        word.find_first_not_of("0eE+", point + 1) == std::string_view::npos &&
        (parse_unsigned(word.substr(0, point)) || letter_width(word.substr(point)) == 0);
    return plain ? word.substr(0, point) : word;
}

bool is_one_letter(std::string_view word) {
    return letter_width(word) == word.size();
}

/// The letters that end the line, apart or run together.
std::vector<std::string_view> trailing_letters(const std::vector<std::string_view>& words) {
    const auto corner = std::find_if_not(words.rbegin(), words.rend(), is_one_letter);
    std::vector<std::string_view> letters{corner.base(), words.end()};
    if (words.size() == 1 &&
        (lower_case(words.front()).starts_with("abcd") || words.front().starts_with("АБВ") ||
         words.front().starts_with("абв"))) {
        for (std::string_view rest = words.front(); letter_width(rest) > 0;) {
            letters.push_back(rest.substr(0, letter_width(rest)));
            rest.remove_prefix(letters.back().size());
        }
    }
    return letters;
}

void check_column_letters(const Line& line, const std::vector<std::string_view>& letters,
                          BoardSize size) {
    const char last = to_string(Cell{size.width - 1, 0}).front();
    for (const std::string_view letter : letters) {
        if (letter.size() > 1) {
            line.refuse(fmt::format("{} is a Cyrillic letter; columns are the Latin A to {}",
                                    in_quotes(letter), last));
        }
    }
    constexpr std::string_view kAlphabet = "abcdefghijklmno";
    const std::string given = fmt::format("{}", fmt::join(letters, ""));
    if (lower_case(given) != kAlphabet.substr(0, static_cast<std::size_t>(size.width))) {
        line.refuse(fmt::format("the columns are {}, but those of a {} board are A to {}",
                                in_quotes(given), to_string(size), last));
    }
}

/// The numbers that end the line, each one more than the one before.
std::size_t trailing_count(const std::vector<std::string_view>& words) {
    std::size_t count = 0;
    const std::optional<std::uint64_t> last = parse_unsigned(words.back());
    while (last && count < words.size() &&
           parse_unsigned(words[words.size() - 1 - count]) == *last - count) {
        ++count;
    }
    return count;
}

}  // namespace

bool is_grid_row(const Line& line) {
    const std::vector<std::string_view> words = grid_words(line.text);
    const auto is_short = [](std::string_view word) { return word.size() <= 2; };
    const auto is_ruling = [](std::string_view word) {
        return word.find_first_not_of("-=+:") == std::string_view::npos;
    };
    const auto is_cell = [](std::string_view word) { return word == "0" || word == "1"; };
    const bool all_short = std::ranges::all_of(words, is_short) &&
                           (words.empty() || !std::ranges::all_of(words, is_ruling));
    const bool mostly_cells = std::ranges::count_if(words, is_cell) * 2 > std::ssize(words);
    if ((all_short || mostly_cells) &&
        std::max(words.size(), grid_fields(line.text).size()) >= kFewestColumns) {
        return true;
    }
    constexpr std::size_t kMostTypos = 2;
    std::size_t digits = 0;
    std::size_t others = 0;
    for (const std::string_view& word : words) {
        const bool label = &word == words.data() && is_short(word);
        for (const char letter : label ? "" : word) {
            ++(letter == '0' || letter == '1' ? digits : others);
        }
    }
    return digits >= kFewestColumns && others <= kMostTypos;
}

std::optional<std::string> first_column_label(const Line& line, BoardSize size) {
    const std::vector<std::string_view> words = grid_words(line.text);
    if (words.empty()) {
        return std::nullopt;
    }
    const auto width = static_cast<std::size_t>(size.width);
    if (const std::size_t count = trailing_count(words); count >= kFewestColumns) {
        return std::string{words[words.size() - std::min(count, width)]};
    }
    std::vector<std::string_view> letters = trailing_letters(words);
    if (letters.size() == width + 1 && lower_case(letters[1]) == "a") {
        letters.erase(letters.begin());
    }
    if (letters.size() < kFewestColumns) {
        return std::nullopt;
    }
    check_column_letters(line, letters, size);
    return std::string{letters.front()};
}

std::vector<std::string_view> grid_words(std::string_view text) {
    std::vector<std::string_view> words = words_of(text);
    std::ranges::transform(words, words.begin(), without_point);
    return words;
}

std::vector<std::string_view> grid_fields(std::string_view text) {
    std::vector<std::string_view> fields;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find_first_of(kDelimiters, start), text.size());
        fields.push_back(without_point(trimmed(text.substr(start, end - start))));
        start = end + 1;
    }
    return fields;
}

bool is_binary(std::string_view word) {
    return word.find_first_not_of("01") == std::string_view::npos;
}

}  // namespace seabattle::cli
