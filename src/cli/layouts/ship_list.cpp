#include "cli/layouts/ship_list.hpp"

#include <algorithm>

#include "cli/layouts/muster.hpp"
#include "rules/bad_input.hpp"
#include "rules/notation.hpp"
#include "rules/text.hpp"

namespace seabattle::cli {
namespace {

constexpr std::string_view kDigits = "0123456789";

/// A letter and a digit, whatever follows.
bool begins_like_a_ship(std::string_view word) {
    const std::size_t letter = letter_width(word);
    return letter > 0 && word.find_first_of(kDigits) == letter;
}

bool has_two_ends(std::string_view word) {
    const std::size_t dash = word.find('-');
    return dash != std::string_view::npos && begins_like_a_ship(word.substr(dash + 1));
}

/// "Battleship", "3." or a bullet, but not a mistyped ship such as "1A".
bool is_list_label(std::string_view word) {
    return word.find_first_of(kDigits) == std::string_view::npos ||
           word.find_first_not_of("0123456789.:") == std::string_view::npos;
}

/// "1A-1C": no title has such a word, so the line must be read, and refused.
bool is_ship_backwards(std::string_view word) {
    const auto is_cell_backwards = [](std::string_view end) {
        const std::size_t digits = end.find_first_not_of(kDigits);
        return digits > 0 && digits < end.size() &&
               digits + letter_width(end.substr(digits)) == end.size();
    };
    const std::vector<std::string_view> ends = split(word, "-");
    return ends.size() == 2 && std::ranges::all_of(ends, is_cell_backwards);
}

/// "D5" or its Cyrillic like, but not "v2", whose letter no board has.
bool could_be_a_cell(std::string_view word) {
    return letter_width(word) > 1 || lower_case(word).front() < 'a' + BoardSize::kMaxSide;
}

/// Without a caption such as "3-deck:" or "Fleet 6x6:".
std::vector<std::string_view> uncaptioned_words(const Line& line) {
    const std::vector<std::string_view> words = words_of(line.text);
    const auto end = std::ranges::find_if(words, [](std::string_view word) {
        return word.ends_with(':') || begins_like_a_ship(word) || is_ship_backwards(word);
    });
    const bool captioned = end != words.end() && end->ends_with(':') && !begins_like_a_ship(*end);
    return {captioned ? end + 1 : words.begin(), words.end()};
}

/// With "A1 - A4" and "A1:A4" as the one word "A1-A4", and no full stop after a ship.
std::vector<std::string> ship_words(const Line& line) {
    std::vector<std::string> words;
    for (const std::string_view word : uncaptioned_words(line)) {
        const bool after_ship = !words.empty() && begins_like_a_ship(words.back());
        if (after_ship && (words.back().ends_with('-') || word.starts_with('-'))) {
            words.back() += word;
        } else {
            words.emplace_back(word);
        }
    }
    for (std::string& word : words) {
        if (begins_like_a_ship(word)) {
            word.erase(word.find_last_not_of('.') + 1);
            std::ranges::replace(word, ':', '-');
        }
    }
    return words;
}

Ship parse_listed_ship(std::string_view word, const Line& line, BoardSize size) {
    try {
        return parse_ship(word, size);
    } catch (const BadInput& error) {
        line.refuse(error.what());
    }
}

}  // namespace

bool begins_ship_list(const Line& line) {
    const std::vector<std::string> words = ship_words(line);
    const auto first = std::ranges::find_if_not(words, is_list_label);
    const auto ships = std::count_if(first, words.end(), begins_like_a_ship);
    if (std::ranges::any_of(words, is_ship_backwards)) {
        return true;
    }
    if (std::ranges::any_of(words, has_two_ends)) {
        return ships * 3 >= words.end() - first;
    }
    return ships > 0 && ships == words.end() - first && (ships > 1 || could_be_a_cell(*first));
}

Fleet parse_ship_list(std::span<const Line> lines, const Rules& rules) {
    Muster muster{rules};
    const Line* last = &lines.front();
    for (const Line& line : lines) {
        const std::vector<std::string> words = ship_words(line);
        if (muster.complete() && std::ranges::none_of(words, begins_like_a_ship)) {
            continue;
        }
        for (const std::string& word : words) {
            if (!is_list_label(word)) {
                muster.add(parse_listed_ship(word, line, rules.size), line);
                last = &line;
            }
        }
    }
    return muster.fleet(*last);
}

}  // namespace seabattle::cli
