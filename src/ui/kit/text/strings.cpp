#include "ui/kit/text/strings.hpp"

#include <stdexcept>

#include "base/bad_input.hpp"
#include "os/files.hpp"

namespace seabattle::ui {
namespace {

Catalogue read_catalogues(const std::filesystem::path& folder) {
    Catalogue all;
    std::error_code unreadable;
    for (const auto& file : std::filesystem::directory_iterator{folder, unreadable}) {
        try {
            if (file.path().extension() == ".po") {
                all.merge(parse_catalogue(os::read_asset(file)));
            }
        } catch (const BadInput& error) {
            throw BadInput(fmt::format("{}: {}", file.path().string(), error.what()));
        }
    }
    if (all.empty()) {
        throw std::runtime_error("cannot read the translation in " + folder.string());
    }
    return all;
}

}  // namespace

std::string Strings::tr_as(std::string_view context, std::string_view message) const {
    return std::string{find(fmt::format("{}{}{}", context, kContextMark, message), 0, message)};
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
    const auto entry = catalogue_.find(key);
    if (entry == catalogue_.end() || form >= entry->second.size()) {
        return english;
    }
    return entry->second[form];
}

Translations::Translations(const std::filesystem::path& folder) {
    for (const Language& language : kLanguages) {
        languages_.emplace_back(
            language, languages_.empty() ? Catalogue{} : read_catalogues(folder / language.code));
    }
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
