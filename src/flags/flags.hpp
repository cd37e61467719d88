#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

// Every program's command line. Only flags.cpp includes CLI11, which is slow to compile.
namespace seabattle::flags {

/// Called if its flag is given. It throws BadInput with the cause.
using Reader = std::function<void(std::string_view)>;
/// What a flag's text goes to.
using Target = std::variant<Reader, int*, std::uint64_t*, float*, double*, std::string*,
                            std::vector<std::string>*>;

struct Range {
    double least = 0;
    double most = 0;
    bool or_zero = false;
};

struct Flag {
    /// A `file` is an option that names one which exists.
    enum class Kind : std::uint8_t { argument, option, toggle, file };

    Kind kind = Kind::option;
    std::string name;
    /// If it is empty, a variable's type stands for it.
    std::string placeholder;
    std::string help;
    Target target;
    std::optional<Range> range;
};

/// A word that must be given, such as FILE.
inline Flag argument(std::string name, std::string help, std::string& value) {
    return {Flag::Kind::argument, std::move(name), "", std::move(help),
            [&value](std::string_view text) { value = text; }};
}

/// A flag with a value, such as --seed N, which `parse` reads into `value`.
template <typename Value, typename Parse>
Flag option(std::string name, std::string placeholder, std::string help, Value& value,
            Parse parse) {
    return {Flag::Kind::option, std::move(name), std::move(placeholder), std::move(help),
            [&value, parse](std::string_view text) { value = parse(text); }};
}

/// A flag with no value, such as --json.
inline Flag toggle(std::string name, std::string help, bool& value) {
    return {Flag::Kind::toggle, std::move(name), "", std::move(help),
            [&value](std::string_view /*text*/) { value = true; }};
}

/// A tool's flag, which needs no parser or words of its own.
template <typename Value>
Flag variable(std::string name, std::string help, Value& value, std::optional<Range> range = {}) {
    return {Flag::Kind::option, std::move(name), "", std::move(help), &value, range};
}

/// Of one command.
struct Usage {
    std::string name;
    std::string summary;
    std::vector<Flag> flags;
    /// Called if this is the command, once its flags are read.
    std::function<void()> chosen;
};

struct Program {
    /// A tool that has none goes by the name that it was started with.
    std::string name;
    std::string summary;
    std::vector<Flag> flags;
    /// If there are any, one must be given.
    std::vector<Usage> commands;
    /// The help gives each variable's present value.
    bool shows_defaults = false;
};

/// For the programs that players get. False if it has printed the help or the version instead.
/// Throws BadInput for wrong usage.
bool parse(const Program& program, std::span<const std::string> words, std::ostream& out);
bool parse(const Program& program, int argc, const char* const* argv);

/// For the developers' tools. If it has printed the help or a complaint, the status to exit with.
std::optional<int> parse_tool(const Program& program, int argc, const char* const* argv);

}  // namespace seabattle::flags
