#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace seabattle::seats {

/// How a program broke the protocol. Its texts are the program's own bytes, and may hold anything.
struct ProgramFault {
    enum class Kind : std::uint8_t { crashed, hung, refused, nonsense };

    Kind kind = Kind::crashed;
    std::string request;
    /// Empty if there was none.
    std::string reply;
    /// In English: "it exited with status 3".
    std::string cause;
    /// The end of its standard error.
    std::string errors;
    /// If it has exited.
    std::optional<int> status;
};

}  // namespace seabattle::seats
