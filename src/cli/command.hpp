#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "flags/flags.hpp"

namespace seabattle::cli {

using flags::argument;
using flags::Flag;
using flags::option;
using flags::toggle;
using flags::Usage;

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
