#include "app/options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "base/bad_input.hpp"
#include "base/text.hpp"
#include "flags/flags.hpp"
#include "rules/notation.hpp"
#include "rules/rules_notation.hpp"
#include "sdl/window.hpp"
#include "seats/program.hpp"

namespace seabattle::app {
namespace {

std::string language_codes() {
    return fmt::format("{}", fmt::join(split(SEABATTLE_LANGUAGES, ","), " or "));
}

std::string parse_language(std::string_view text) {
    for (const std::string_view code : split(SEABATTLE_LANGUAGES, ",")) {
        if (code == lower_case(text)) {
            return std::string{code};
        }
    }
    throw BadInput(fmt::format("a language is {}, not {}", language_codes(), in_quotes(text)));
}

std::filesystem::path parse_folder(std::string_view text) {
    if (text.empty()) {
        throw BadInput("the folder's name is empty");
    }
    return text;
}

store::WindowState parse_window_size(std::string_view text) {
    constexpr sdl::PixelSize kLeast = sdl::Window::kSmallest;
    constexpr int kMost = store::WindowState::kLongestSide;
    const std::size_t cross = std::min(text.find_first_of("xX"), text.size());
    const auto side = [&](std::string_view digits, int least) {
        const std::uint64_t length = parse_unsigned(digits).value_or(0);
        if (std::cmp_less(length, least) || std::cmp_greater(length, kMost)) {
            throw BadInput(fmt::format("a size is WIDTHxHEIGHT, from {}x{} to {}x{}, not {}",
                                       kLeast.width, kLeast.height, kMost, kMost, in_quotes(text)));
        }
        return static_cast<int>(length);
    };
    return {side(text.substr(0, cross), kLeast.width),
            side(text.substr(std::min(cross + 1, text.size())), kLeast.height)};
}

}  // namespace

std::optional<Options> parse_options(int argc, const char* const* argv) {
    Options options;
    using flags::option;
    const flags::Program program{
        "seabattle",
        "Sea Battle: Battleship on squared paper.",
        {option("--level", "LEVEL",
                fmt::format("The computer's level: {}; or exec:COMMAND for your own program",
                            fmt::join(ai::kLevelWords.words, ", ")),
                options.level,
                [&options](std::string_view text) -> std::optional<ai::Level> {
                    options.command = seats::command_in(text);
                    return options.command ? std::nullopt
                                           : std::optional{ai::kLevelWords.parse(text)};
                }),
         option("--rules", "RULES",
                "A preset such as western, or words such as \"size=8x8 fleet=4,3,2\"",
                options.rules, parse_rules),
         option("--lang", "CODE", "The language: " + language_codes(), options.language,
                parse_language),
         option("--size", "WIDTHxHEIGHT", "The window's size, such as 1024x768", options.window,
                parse_window_size),
         option("--seed", "N", "Makes every draw repeatable: 0 to 2^64-1", options.seed,
                parse_seed),
         option("--data-dir", "DIR", "Where settings, players and games are kept",
                options.data_folder, parse_folder)}};
    return flags::parse(program, argc, argv) ? std::optional{options} : std::nullopt;
}

}  // namespace seabattle::app
