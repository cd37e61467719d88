#include "cli/layouts/ship_list.hpp"

#include <algorithm>

#include "cli/layouts/muster.hpp"
#include "rules/bad_input.hpp"
#include "rules/notation.hpp"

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

/// With "A1 - A4" and "A1:A4" as the one word "A1-A4", and no full stop after a ship.
std::vector<std::string> ship_words(const Line& line) {
    std::vector<std::string> words;
    for (const std::string_view word : words_of(line.text)) {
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
    if (std::ranges::any_of(words, has_two_ends)) {
        return ships * 3 >= words.end() - first;
    }
    // "Fleet v2" is a title, but "1. J10" is not.
    const bool named = std::any_of(words.begin(), first, letter_width);
    return ships > (named ? 1 : 0) && ships == words.end() - first;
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
