#include "cli/program.hpp"

#include <ostream>
#include <stdexcept>

#include "base/text.hpp"
#include "cli/arena_command.hpp"
#include "cli/backup_commands.hpp"
#include "cli/bench_command.hpp"
#include "cli/daily_command.hpp"
#include "cli/engine_command.hpp"
#include "cli/exploit_command.hpp"
#include "cli/network_commands.hpp"
#include "cli/review_command.hpp"
#include "cli/sink_command.hpp"
#include "cli/verify_command.hpp"

namespace seabattle::cli {
namespace {

std::vector<std::unique_ptr<Command>> all_commands() {
    std::vector<std::unique_ptr<Command>> commands;
    commands.push_back(engine_command());
    commands.push_back(arena_command());
    commands.push_back(exploit_command());
    commands.push_back(sink_command());
    commands.push_back(host_command());
    commands.push_back(join_command());
    commands.push_back(review_command());
    commands.push_back(verify_command());
    commands.push_back(export_command());
    commands.push_back(import_command());
    commands.push_back(daily_command());
    commands.push_back(bench_command());
    return commands;
}

/// With its flags read. Null once it has printed the help or the version.
Command* command_named(const std::vector<std::unique_ptr<Command>>& commands,
                       std::span<const std::string> words, std::ostream& out) {
    flags::Program program{"seabattle-cli", "Sea Battle without a window."};
    Command* chosen = nullptr;
    for (const std::unique_ptr<Command>& command : commands) {
        program.commands.emplace_back(command->usage()).chosen = [&] { chosen = command.get(); };
    }
    return flags::parse(program, words, out) ? chosen : nullptr;
}

}  // namespace

Status run_program(std::span<const std::string> words, const Console& console) {
    Status status_on_error = Status::wrong_usage;
    try {
        const std::vector<std::unique_ptr<Command>> commands = all_commands();
        Command* const command = command_named(commands, words, console.out);
        status_on_error = Status::failed;
        const Status status = command == nullptr ? Status::ok : command->run(console);
        if (!console.out.flush()) {
            throw std::runtime_error("cannot write to standard output");
        }
        return status;
    } catch (const std::exception& error) {
        console.err << "seabattle-cli: " << printable(error.what()) << '\n';
        const bool misused = dynamic_cast<const WrongUsage*>(&error) != nullptr;
        return misused ? Status::wrong_usage : status_on_error;
    }
}

}  // namespace seabattle::cli
