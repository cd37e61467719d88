#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "ui/kit/text/strings.hpp"

// Players' names, and the print font that they are drawn in.
namespace seabattle::ui {

/// Whether a name may have this character: a plain space, or one that the font visibly draws.
bool is_drawable(char32_t code);

/// Why a new player cannot have this name, if they cannot.
std::optional<std::string> name_refusal(const Strings& strings, std::string_view name);

/// With a question mark for what cannot be drawn, since a stored name may hold anything.
std::string drawable_name(std::string_view name);

/// Likewise for any text, of which only so many first or last characters are kept.
std::string start_of(std::string_view text, std::size_t most);
std::string ending_of(std::string_view text, std::size_t most);

/// For a board's caption: a long name is cut after its first word, or within it.
/// It can still be told from the `others`.
std::string brief_name(std::string_view name, std::span<const std::string> others = {});

}  // namespace seabattle::ui
