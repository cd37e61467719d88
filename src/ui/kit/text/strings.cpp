#include "ui/kit/text/strings.hpp"

#include "base/bad_input.hpp"
#include "os/files.hpp"

namespace seabattle::ui {

std::string Strings::tr_as(std::string_view context, std::string_view message) const {
    // Joined as gettext joins them.
    return std::string{find(fmt::format("{}\x04{}", context, message), 0, message)};
}

std::string Strings::fill(std::string_view pattern, std::string_view english,
                          fmt::format_args args) {
    try {
        return fmt::vformat(pattern, args);
    } catch (const fmt::format_error&) {
        return fmt::vformat(english, args);
    }
}

std::string_view Strings::find(std::string_view key, std::size_t form,
                               std::string_view english) const {
    const auto entry = language_.messages.find(key);
    if (entry == language_.messages.end() || form >= entry->second.size()) {
        return english;
    }
    return entry->second[form];
}

Translations::Translations(const std::filesystem::path& assets) {
    const std::filesystem::path file = assets / "languages.json";
    try {
        for (Language& language : parse_languages(os::read_asset(file))) {
            languages_.emplace_back(std::move(language));
        }
    } catch (const BadInput& error) {
        throw BadInput(fmt::format("{}: {}", file.string(), error.what()));
    }
}

std::vector<std::string> Translations::codes() const {
    std::vector<std::string> found;
    found.reserve(languages_.size());
    for (const Strings& strings : languages_) {
        found.push_back(strings.language().code);
    }
    return found;
}

std::string Translations::preferred(std::span<const std::string> locales) const {
    for (const std::string& locale : locales) {
        std::string code = locale.substr(0, locale.find_first_of("_-.@"));
        if (in(code).language().code == code) {
            return code;
        }
    }
    return languages_.front().language().code;
}

const Strings& Translations::in(std::string_view code) const {
    for (const Strings& strings : languages_) {
        if (strings.language().code == code) {
            return strings;
        }
    }
    return languages_.front();
}

}  // namespace seabattle::ui
