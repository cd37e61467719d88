#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>

#include "base/bad_input.hpp"

namespace seabattle::cli {

struct Line {
    /// From 1.
    std::size_t number = 0;
    std::string text;

    template <typename... Values>
    [[noreturn]] void refuse(fmt::format_string<const Values&...> cause,
                             const Values&... values) const {
        throw BadInput(fmt::format("line {}: {}", number, fmt::format(cause, values...)));
    }
};

/// The bytes of a file, or of `standard_input` if the name is "-". Throws BadInput.
std::string read_input(const std::string& name, std::istream& standard_input,
                       std::size_t max_megabytes);

/// What a # is, unless a space and a word follow it.
enum class Hash : std::uint8_t { comment, symbol };

/// Visits the lines without their comments and quotes; one that is only a comment is no line. Every
/// dash becomes '-', and every odd space ' '. Throws BadInput if the bytes are not text in UTF-8.
void for_each_line(std::string_view bytes, Hash hash,
                   const std::function<void(const Line&)>& visit);

}  // namespace seabattle::cli
