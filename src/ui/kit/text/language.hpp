#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace seabattle::ui {

/// What a player with no keyboard picks from.
struct Alphabet {
    /// In English, as a message to translate.
    std::string name;
    std::string capitals;
    std::string small_letters;
    std::string signs;
};

/// A folder of assets/lang.
struct Language {
    std::string code;
    std::string own_name;
    /// Separated by spaces.
    std::string column_letters;
    /// What players write over ten columns instead, if they have such a custom.
    std::string column_word;
    /// Likewise, 15 letters that leave out those which are easily confused; it may be empty.
    std::string short_letters;
    Alphabet alphabet;
    /// For each number below 200. Later hundreds repeat the second.
    std::vector<std::size_t> plural_forms;
    /// Each English message with its translated forms: one, or one for each plural.
    std::map<std::string, std::vector<std::string>, std::less<>> messages;

    /// Which of a message's forms a number takes.
    [[nodiscard]] std::size_t plural_form(int number) const;
};

/// Reads what cmake/compile_languages.py wrote, which has English first. Throws BadInput.
std::vector<Language> parse_languages(std::string_view text);

}  // namespace seabattle::ui
