#include "flags/flags.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <iostream>
#include <type_traits>

#include "base/bad_input.hpp"
#include "base/text.hpp"

namespace seabattle::flags {
namespace {

void bind_flag(CLI::App& app, const Flag& flag, const Reader& reader) {
    const auto read = [&flag, &reader](const std::string& text) {
        try {
            reader(text);
        } catch (const BadInput& error) {
            throw BadInput(flag.name + ": " + error.what());
        }
    };
    if (flag.kind == Flag::Kind::toggle) {
        app.add_flag_callback(
            flag.name, [read] { read(""); }, flag.help);
        return;
    }
    app.add_option_function<std::string>(flag.name, read, flag.help)
        ->type_name(flag.placeholder)
        ->required(flag.kind == Flag::Kind::argument);
}

template <typename Value>
void bind_flag(CLI::App& app, const Flag& flag, Value* value) {
    CLI::Option& added = *app.add_option(flag.name, *value, flag.help);
    if (!flag.placeholder.empty()) {
        added.type_name(flag.placeholder);
    }
    if (flag.kind == Flag::Kind::file) {
        added.check(CLI::ExistingFile);
    }
    if (flag.range) {
        using Bound = std::conditional_t<std::is_integral_v<Value>, int, double>;
        const CLI::Range range{static_cast<Bound>(flag.range->least),
                               static_cast<Bound>(flag.range->most)};
        if (flag.range->or_zero) {
            added.check(range | CLI::IsMember({0}));
        } else {
            added.check(range);
        }
    }
}

void bind_flags(CLI::App& app, const std::vector<Flag>& flags) {
    for (const Flag& flag : flags) {
        std::visit([&](const auto& target) { bind_flag(app, flag, target); }, flag.target);
    }
}

void describe_to(CLI::App& app, const Program& program) {
    // On Windows too, a word that begins with a slash is a path.
    app.allow_windows_style_options(false);
    app.option_defaults()->always_capture_default(program.shows_defaults);
    bind_flags(app, program.flags);
    for (const Usage& command : program.commands) {
        bind_flags(*app.add_subcommand(command.name, command.summary)->callback(command.chosen),
                   command.flags);
    }
}

std::string command_names(const Program& program) {
    std::string names;
    for (const Usage& command : program.commands) {
        names += (names.empty() ? "" : ", ") + command.name;
    }
    return names;
}

}  // namespace

bool parse(const Program& program, std::span<const std::string> words, std::ostream& out) {
    CLI::App app{program.summary, program.name};
    app.set_version_flag("--version", program.name + " " SEABATTLE_VERSION);
    app.require_subcommand(0, 1);
    describe_to(app, program);
    const auto lacks_command = [&] {
        return !program.commands.empty() && app.get_subcommands().empty();
    };
    try {
        // CLI11 takes the words last first.
        app.parse(std::vector<std::string>{words.rbegin(), words.rend()});
    } catch (const CLI::Success& done) {
        app.exit(done, out);
        return false;
    } catch (const CLI::ParseError& error) {
        if (lacks_command() && !words.empty()) {
            throw BadInput(in_quotes(words.front()) + " is not a command; give one of " +
                           command_names(program));
        }
        const std::string_view breaks = program.commands.empty() ? "\r\n" : "";
        throw BadInput(
            printable(fmt::format("{} (see --help)", fmt::join(split(error.what(), breaks), " "))));
    }
    if (lacks_command()) {
        throw BadInput("give a command: " + command_names(program) + " (see --help)");
    }
    return true;
}

bool parse(const Program& program, int argc, const char* const* argv) {
    const std::vector<std::string> words(argv + std::min(argc, 1), argv + argc);
    return parse(program, words, std::cout);
}

std::optional<int> parse_tool(const Program& program, int argc, const char* const* argv) {
    CLI::App app{program.summary, program.name};
    app.require_subcommand(program.commands.empty() ? 0 : 1);
    describe_to(app, program);
    try {
        app.parse(argc, argv);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        return app.exit(error);
    }
}

}  // namespace seabattle::flags
