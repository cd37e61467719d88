#pragma once

#include <cstddef>
#include <iosfwd>
#include <string>
#include <string_view>

#include "cli/engine/engine.hpp"

// The engine's side of docs/protocol.md.
namespace seabattle::cli {

inline constexpr int kProtocolVersion = 1;
/// A run of spaces counts as one byte.
inline constexpr std::size_t kMaxRequestBytes = 65'536;

struct Phrase {
    std::string_view head;
    std::string_view rest;
};

/// Both parts are trimmed.
Phrase first_word_of(std::string_view text);

/// "ok", "ok VALUE" or "error REASON", with no line end.
std::string respond(Engine& engine, std::string_view request);

/// Answers every line until "quit" or the end of input.
void serve(Engine& engine, std::istream& in, std::ostream& out);

}  // namespace seabattle::cli
