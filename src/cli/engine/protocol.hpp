#pragma once

#include <cstddef>
#include <iosfwd>
#include <string>
#include <string_view>

#include "cli/engine/engine.hpp"

// The engine's side of docs/reference/protocol.md.
namespace seabattle::cli {

/// A run of spaces counts as one byte.
inline constexpr std::size_t kMaxRequestBytes = 65'536;

/// "ok", "ok VALUE" or "error REASON", with no line end.
std::string respond(Engine& engine, std::string_view request);

/// Answers every line until "quit" or the end of input.
void serve(Engine& engine, std::istream& in, std::ostream& out);

}  // namespace seabattle::cli
