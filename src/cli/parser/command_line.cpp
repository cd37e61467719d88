// The only file that includes CLI11, in a folder of its own because that is slow to compile.
#include "cli/parser/command_line.hpp"

#include <CLI/CLI.hpp>

#include "base/bad_input.hpp"
#include "base/text.hpp"

namespace seabattle::cli {
namespace {

void add_flag(CLI::App& app, const Flag& flag) {
    const auto read = [flag](const std::string& text) {
        try {
            flag.read(text);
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

}  // namespace

Command* parse_command_line(std::span<const std::unique_ptr<Command>> commands,
                            std::span<const std::string> words, std::ostream& out) {
    CLI::App app{"Sea Battle without a window.", "seabattle-cli"};
    app.set_version_flag("--version", "seabattle-cli " SEABATTLE_VERSION);
    app.require_subcommand(0, 1);
    // On Windows too, a word that begins with a slash is a path.
    app.allow_windows_style_options(false);
    Command* chosen = nullptr;
    std::string names;
    for (const std::unique_ptr<Command>& command : commands) {
        const Usage usage = command->usage();
        CLI::App& branch = *app.add_subcommand(usage.name, usage.summary);
        branch.callback([&chosen, named = command.get()] { chosen = named; });
        for (const Flag& flag : usage.flags) {
            add_flag(branch, flag);
        }
        names += (names.empty() ? "" : ", ") + usage.name;
    }
    try {
        // CLI11 takes the words last first.
        app.parse(std::vector<std::string>{words.rbegin(), words.rend()});
    } catch (const CLI::Success& done) {
        app.exit(done, out);
        return nullptr;
    } catch (const CLI::ParseError& error) {
        if (app.get_subcommands().empty() && !words.empty()) {
            throw BadInput(in_quotes(words.front()) + " is not a command; give one of " + names);
        }
        throw BadInput(std::string{error.what()} + " (see --help)");
    }
    if (chosen == nullptr) {
        throw BadInput("give a command: " + names + " (see --help)");
    }
    return chosen;
}

}  // namespace seabattle::cli
