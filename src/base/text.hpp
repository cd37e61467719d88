#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seabattle {

inline constexpr std::string_view kBlanks = " \t\r\n";

/// The pieces between any of the separators, without the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = kBlanks);

/// The first word and the rest, both trimmed.
std::pair<std::string_view, std::string_view> first_word_of(std::string_view text);
std::string_view trimmed(std::string_view text);
/// Takes the text up to its first space off its front, with that space, and returns the word.
std::string_view cut_word(std::string_view& text);
/// Exactly so many lower-case hex digits.
bool is_hex(std::string_view text, std::size_t digits);
/// Changes only ASCII letters.
std::string lower_case(std::string_view text);
/// Changes accented Latin letters and Cyrillic ones too.
std::string folded_case(std::string_view text);
/// Decimal digits and nothing else.
std::optional<std::uint64_t> parse_unsigned(std::string_view text);
/// One line of valid UTF-8, whatever bytes came in: controls and broken characters become '?'.
std::string printable(std::string_view text);
/// Someone's text in quotes, fit for a one-line message: short, with no control characters.
std::string in_quotes(std::string_view text);

}  // namespace seabattle
