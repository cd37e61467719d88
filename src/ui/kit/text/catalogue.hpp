#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace seabattle::ui {

/// Each English message with its translated forms: one, or one for each plural.
using Catalogue = std::map<std::string, std::vector<std::string>, std::less<>>;

/// Joins a context to its message in a catalogue's keys, as gettext does.
inline constexpr char kContextMark = '\x04';

/// Reads a .po file, leaving out fuzzy entries. No library does this for every system: libintl
/// translates only under locales that are installed, and Boost.Locale needs iconv or ICU.
/// Throws BadInput, naming the line.
Catalogue parse_catalogue(std::string_view text);

}  // namespace seabattle::ui
