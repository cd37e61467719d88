#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace seabattle::ui {

struct Language {
    /// Also the name of its folder in assets/lang.
    std::string_view code;
    std::string_view own_name;
    /// Which of a catalogue's plural forms a number takes.
    std::size_t (*plural_form)(int number);
    /// Separated by spaces.
    std::string_view column_letters;
    /// What players write over ten columns instead, if they have such a custom.
    std::string_view column_word;
};

constexpr std::size_t english_plural(int number) {
    return number == 1 ? 0 : 1;
}

constexpr std::size_t ukrainian_plural(int number) {
    const int units = number % 10;
    if (number / 10 % 10 == 1 || units == 0 || units > 4) {
        return 2;
    }
    return units == 1 ? 0 : 1;
}

/// The first is the language of the source, and has no catalogue.
inline constexpr std::array<Language, 2> kLanguages{{
    {"en", "English", english_plural, "A B C D E F G H I J K L M N O", ""},
    {"uk", "Українська", ukrainian_plural, "А Б В Г Д Е Є Ж З И І Ї Й К Л", "Р Е С П У Б Л І К А"},
}};

/// The first language that we speak among locale names such as "uk_UA.UTF-8"; failing that,
/// English.
constexpr std::string_view preferred_language(std::span<const std::string> locales) {
    for (const std::string_view locale : locales) {
        for (const Language& language : kLanguages) {
            if (locale.substr(0, locale.find_first_of("_-.@")) == language.code) {
                return language.code;
            }
        }
    }
    return kLanguages.front().code;
}

}  // namespace seabattle::ui
