#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seabattle::cli {

/// The exit status. A command may give further numbers a meaning of its own.
enum class Status : std::uint8_t { ok = 0, failed = 1, wrong_usage = 2 };

/// A player broke the protocol.
inline constexpr Status kForfeited{3};

/// Flags that can each be read, but not together.
struct WrongUsage : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The streams of one run, so that tests can run any command without a process.
struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    bool err_is_terminal = false;
};

/// One thing that may follow a command's name.
struct Flag {
    enum class Kind : std::uint8_t { argument, option, toggle };

    Kind kind = Kind::option;
    std::string name;
    std::string placeholder;
    std::string help;
    /// Called if the flag is given. It throws BadInput with the cause.
    std::function<void(std::string_view)> read;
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

struct Usage {
    std::string name;
    std::string summary;
    std::vector<Flag> flags;
};

/// One command of seabattle-cli. program.cpp lists them all.
class Command {
public:
    Command() = default;
    Command(const Command&) = delete;
    Command(Command&&) = delete;
    Command& operator=(const Command&) = delete;
    Command& operator=(Command&&) = delete;
    virtual ~Command() = default;

    /// The flags write into this object.
    virtual Usage usage() = 0;
    /// Once the flags are read. What it throws is printed as one line, with Status::failed.
    virtual Status run(const Console& console) = 0;
};

}  // namespace seabattle::cli
