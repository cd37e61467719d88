#include "cli/layouts/text_file.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <regex>

#include "base/cell.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"

namespace seabattle::cli {
namespace {

std::string plain_text(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, std::u32string_view>, 4> kPlain{
        {{"-", U"‐‑‒–—―−→─━═┼╋╬┌┐└┘├┤┬┴╔╗╚╝╠╣╦╩"},
         {"|", U"│┃║"},
         {" ", U"\u00a0\u2007\u2009\u202f\u3000\f"},
         {"", U"\"'`“”„‘’ʼ«»\x1a\ufeff\ufe0f\u200b\u200e\u200f"}}};
    std::string plain;
    for (const Character& next : characters(text)) {
        const auto* const rule = std::ranges::find_if(kPlain, [&](const auto& pair) {
            return pair.second.find(next.code) != std::u32string_view::npos;
        });
        plain += rule == kPlain.end() ? next.bytes : rule->first;
    }
    return plain;
}

/// A block comment that is left open goes on in the next line.
std::string uncommented(std::string rest, Hash hash, bool& in_block) {
    // A spreadsheet's error must be refused, not dropped; and "Ship #1:" is a caption.
    static const std::regex any_hash_regex{
        R"(/[/*]|^ {0,9}# ?\d|#(?! ?\d\d?:|REF!|N/A|VALUE!|DIV/0!|NAME\?|NUM!))"};
    static const std::regex worded_hash_regex{R"(/[/*]|# [\w ]{0,9}([A-Za-z]{2}|[\xd0\xd1]))"};
    std::string text;
    for (std::smatch mark;; rest = mark.suffix()) {
        if (const std::size_t end = rest.find("*/"); in_block) {
            in_block = end == std::string::npos;
            rest.replace(0, in_block ? end : end + 2, " ");
        }
        const bool found = std::regex_search(
            rest, mark, hash == Hash::comment ? any_hash_regex : worded_hash_regex);
        text += found ? mark.prefix() : rest;
        if (!found || mark.str() != "/*") {
            return text;
        }
        in_block = true;
    }
}

}  // namespace

std::string read_input(const std::string& name, std::istream& standard_input,
                       std::size_t max_megabytes) {
    std::ifstream file;
    if (name != "-") {
        file.open(std::filesystem::path{name}, std::ios::binary);
    }
    std::istream& in = name == "-" ? standard_input : file;
    const bool opened = !in.fail();
    std::string bytes((max_megabytes << 20U) + 1, '\0');
    if (in.read(bytes.data(), std::ssize(bytes))) {
        throw BadInput(fmt::format("it is over the limit of {} MB", max_megabytes));
    }
    if (!opened || in.bad()) {
        throw BadInput("cannot read it: " + std::generic_category().message(errno));
    }
    return bytes.substr(0, static_cast<std::size_t>(in.gcount()));
}

void for_each_line(std::string_view bytes, Hash hash,
                   const std::function<void(const Line&)>& visit) {
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xd0\xcf\x11\xe0")) {
        throw BadInput("it is a workbook or an archive; save the sheet as CSV");
    }
    if (!is_utf8(bytes) || bytes.find('\0') != std::string_view::npos) {
        throw BadInput("it is not text in UTF-8; save it as UTF-8");
    }
    bool in_block = false;
    int empty_lines = 0;
    for (Line line{1}; !bytes.empty(); ++line.number) {
        const std::string_view raw = bytes.substr(0, bytes.find_first_of("\r\n"));
        bytes.remove_prefix(raw.size());
        bytes.remove_prefix(bytes.starts_with("\r\n") ? 2 : bytes.substr(0, 1).size());
        if (constexpr std::size_t kLongestLine = 65'536; raw.size() > kLongestLine) {
            line.refuse("it is over the limit of 64 kB for a line");
        }
        const std::string plain = plain_text(raw);
        line.text = uncommented(plain, hash, in_block);
        const bool comment = trimmed(line.text).empty() && (line.text != plain || in_block);
        // Empty lines may be rows of water, but a run longer than any board says no more.
        empty_lines = trimmed(plain).empty() ? empty_lines + 1 : 0;
        if (!comment && empty_lines <= 2 * BoardSize::kMaxSide) {
            visit(line);
        }
    }
    if (in_block) {
        throw BadInput("a /* comment is never closed");
    }
}

}  // namespace seabattle::cli
