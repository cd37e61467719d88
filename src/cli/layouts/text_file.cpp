#include "cli/layouts/text_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "rules/bad_input.hpp"
#include "rules/text.hpp"
#include "rules/utf8.hpp"

namespace seabattle::cli {
namespace {

std::u32string from_utf16(std::string_view bytes, bool big_endian) {
    std::u32string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const char32_t first = static_cast<unsigned char>(bytes[at]);
        const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
        text.push_back(big_endian ? (first << 8U) | second : (second << 8U) | first);
    }
    return text;
}

/// Only the characters that matter in a fleet.
char32_t from_windows_1251(char letter) {
    const char32_t byte = static_cast<unsigned char>(letter);
    if (byte >= 0xc0) {
        return U'А' + (byte - 0xc0);
    }
    constexpr std::string_view kBytes = "\x93\x94\x96\x97\xa0\xa5\xaa\xaf\xb2\xb3\xb4\xba\xbf";
    constexpr std::u32string_view kMeanings = U"“”–—\u00a0ҐЄЇІіґєї";
    const std::size_t known = kBytes.find(letter);
    return known == std::string_view::npos ? U'?' : kMeanings[known];
}

std::u32string decode(std::string_view bytes) {
    // UTF-16 with no mark shows by the zero half of each ASCII character.
    const std::size_t zero = bytes.find('\0');
    const bool wide = std::ranges::count(bytes, '\0') > std::ssize(bytes) / 4;
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
        return from_utf16(bytes, bytes.front() == '\xfe');
    }
    if (wide) {
        return from_utf16(bytes, zero % 2 == 0);
    }
    std::u32string text;
    while (!bytes.empty()) {
        const Character character = first_character(bytes);
        text += character.code != Character::kBroken ? character.code
                                                     : from_windows_1251(bytes.front());
        bytes.remove_prefix(character.bytes.size());
    }
    return text;
}

void append_plain(char32_t code, std::string& text) {
    const auto among = [code](std::u32string_view codes) {
        return codes.find(code) != std::u32string_view::npos;
    };
    constexpr char32_t kEndOfCyrillic = 0x4c0;
    if (among(U"‐‑‒–—―−")) {
        text += '-';
    } else if (among(U"\"'“”„‘’«»[]()\u00a0\u2007\u2009\u202f\u3000\f")) {
        text += ' ';
    } else if (code < 0x80 && code != 0x1a) {
        text += static_cast<char>(code);
    } else if (code >= 0xc0 && code < kEndOfCyrillic) {
        text += static_cast<char>(0xc0U | (code >> 6U));
        text += static_cast<char>(0x80U | (code & 0x3fU));
    } else if (!among(U"\x1a\ufeff\u200b\u200e\u200f")) {
        text += '?';
    }
}

/// A spreadsheet's error in the first column is no comment: its row must be refused, not dropped.
bool is_comment(const std::string& text) {
    const auto begins = [&](std::string_view error) { return text.starts_with(error); };
    return text.starts_with('#') &&
           std::ranges::none_of(
               std::array{"#REF!", "#N/A", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!"}, begins);
}

}  // namespace

void Line::refuse(std::string_view cause) const {
    throw BadInput(fmt::format("line {}: {}", number, cause));
}

std::string read_input(const std::string& name, std::istream& standard_input,
                       std::size_t max_megabytes) {
    std::ifstream file;
    if (name != "-") {
        file.open(name, std::ios::binary);
    }
    std::istream& in = name == "-" ? standard_input : file;
    const bool opened = !in.fail();
    std::string bytes;
    for (std::array<char, 16'384> block{}; in;) {
        in.read(block.data(), block.size());
        bytes.append(block.data(), static_cast<std::size_t>(in.gcount()));
        if (bytes.size() > max_megabytes << 20U) {
            throw BadInput(fmt::format("it is over the limit of {} MB", max_megabytes));
        }
    }
    if (!opened || in.bad()) {
        throw BadInput("cannot read it: " + std::generic_category().message(errno));
    }
    return bytes;
}

std::vector<Line> plain_lines(std::string_view bytes) {
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xd0\xcf\x11\xe0")) {
        throw BadInput("it is a workbook or an archive; save the sheet as CSV");
    }
    const std::u32string text = decode(bytes) + U'\n';
    if (text.find(U'\0') != std::u32string::npos) {
        throw BadInput("it is not text in UTF-8, UTF-16 or Windows-1251");
    }
    std::vector<Line> lines;
    Line line{1};
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != U'\n' && text[at] != U'\r') {
            append_plain(text[at], line.text);
        } else if (text[at] == U'\n' || text[at + 1] != U'\n') {
            const std::size_t start = line.text.find_first_not_of(' ');
            const std::size_t next = line.number + 1;
            if (start != std::string::npos && !is_comment(line.text.substr(start))) {
                lines.push_back(std::move(line));
            }
            line = {next};
        }
    }
    return lines;
}

std::vector<std::string_view> words_of(std::string_view text) {
    return split(text, " ,;\t|");
}

std::size_t letter_width(std::string_view text) {
    const Character first = first_character(text);
    const char32_t code = first.code;
    const bool latin = (code >= U'a' && code <= U'z') || (code >= U'A' && code <= U'Z');
    return latin || (code >= U'Ѐ' && code <= U'ґ') ? first.bytes.size() : 0;
}

}  // namespace seabattle::cli
