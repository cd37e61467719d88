#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <string>

#include "base/bad_input.hpp"
#include "base/text.hpp"

// For a program that has flags and no commands. It links CLI11 itself.
namespace seabattle {

/// `parse` makes the value from the flag's text. If it throws BadInput, the error names the flag.
template <typename Value, typename Parse>
void add_flag(CLI::App& app, const std::string& flag, const std::string& placeholder,
              const std::string& help, Value& value, Parse parse) {
    const auto read = [&value, flag, parse](const std::string& text) {
        try {
            value = parse(text);
        } catch (const BadInput& error) {
            throw BadInput(fmt::format("{}: {}", flag, error.what()));
        }
    };
    app.add_option_function<std::string>(flag, read, help)->type_name(placeholder);
}

/// False if it has printed the help or the version instead. Throws BadInput, in one printable line.
inline bool parse_flags(CLI::App& app, int argc, const char* const* argv) {
    try {
        app.parse(argc, argv);
        return true;
    } catch (const CLI::Success& done) {
        app.exit(done);
        return false;
    } catch (const CLI::ParseError& error) {
        throw BadInput(
            printable(fmt::format("{} (see --help)", fmt::join(split(error.what(), "\r\n"), " "))));
    }
}

}  // namespace seabattle
