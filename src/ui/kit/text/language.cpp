#include "ui/kit/text/language.hpp"

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "base/bad_input.hpp"

namespace seabattle::ui {

std::size_t Language::plural_form(int number) const {
    const int place = std::abs(number % 100) + (number / 100 == 0 ? 0 : 100);
    return plural_forms.at(static_cast<std::size_t>(place));
}

std::vector<Language> parse_languages(std::string_view text) try {
    const nlohmann::json all = nlohmann::json::parse(text);
    std::vector<Language> languages;
    for (const nlohmann::json& json : all) {
        Language& language = languages.emplace_back();
        json.at("code").get_to(language.code);
        json.at("name").get_to(language.own_name);
        json.at("column_letters").get_to(language.column_letters);
        json.at("column_word").get_to(language.column_word);
        json.at("short_letters").get_to(language.short_letters);
        const nlohmann::json& alphabet = json.at("alphabet");
        alphabet.at("name").get_to(language.alphabet.name);
        alphabet.at("capitals").get_to(language.alphabet.capitals);
        alphabet.at("small").get_to(language.alphabet.small_letters);
        alphabet.at("signs").get_to(language.alphabet.signs);
        json.at("plural_forms").get_to(language.plural_forms);
        json.at("messages").get_to(language.messages);
    }
    if (languages.empty()) {
        throw BadInput("it has no language");
    }
    return languages;
} catch (const nlohmann::json::exception&) {
    throw BadInput("it is damaged");
}

}  // namespace seabattle::ui
