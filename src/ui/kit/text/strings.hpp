#pragma once

#include <fmt/format.h>

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ui/kit/text/language.hpp"

namespace seabattle::ui {

/// The game's words in one language. Messages are fmt patterns, and must be literals at the call,
/// where xgettext finds them.
class Strings {
public:
    explicit Strings(Language language) : language_(std::move(language)) {}

    [[nodiscard]] const Language& language() const { return language_; }

    template <typename... Args>
    [[nodiscard]] std::string tr(std::string_view message, const Args&... args) const {
        return fill(find(message, 0, message), message, fmt::make_format_args(args...));
    }

    /// For a message whose English has more than one meaning.
    [[nodiscard]] std::string tr_as(std::string_view context, std::string_view message) const;

    /// The number is the pattern's first argument.
    template <typename... Args>
    [[nodiscard]] std::string tr_n(std::string_view one, std::string_view many, int number,
                                   const Args&... args) const {
        const std::string_view english = number == 1 ? one : many;
        return fill(find(one, language_.plural_form(number), english), english,
                    fmt::make_format_args(number, args...));
    }

private:
    /// In English if the translation's braces do not fit the arguments.
    static std::string fill(std::string_view pattern, std::string_view english,
                            fmt::format_args args);
    [[nodiscard]] std::string_view find(std::string_view key, std::size_t form,
                                        std::string_view english) const;

    Language language_;
};

class Translations {
public:
    /// Reads languages.json in this folder of assets.
    explicit Translations(const std::filesystem::path& assets);

    /// English first.
    [[nodiscard]] const std::vector<Strings>& all() const { return languages_; }
    [[nodiscard]] std::vector<std::string> codes() const;
    /// The first language that we speak among locale names such as "uk_UA.UTF-8"; failing that,
    /// English.
    [[nodiscard]] std::string preferred(std::span<const std::string> locales) const;
    /// English for a language that we do not have.
    [[nodiscard]] const Strings& in(std::string_view code) const;

private:
    std::vector<Strings> languages_;
};

}  // namespace seabattle::ui
