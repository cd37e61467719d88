#include "game/base32.hpp"

#include <fmt/format.h>

#include "base/sha256.hpp"
#include "base/utf8.hpp"

namespace seabattle::game {
namespace {

/// Crockford's base 32, which has no I, L, O or U.
constexpr std::string_view kCodeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t kSymbolBits = 5;
constexpr std::size_t kCheckSymbols = 5;
constexpr std::size_t kGroupSymbols = 5;
constexpr std::size_t kMaxCodeBytes = 1200;

// Latin, then Cyrillic capitals and small letters.
constexpr std::u32string_view kLookAlikes = U"OILUАВЕЗІКМНОРСТУХавезікмнорстух";
constexpr std::u32string_view kLookedLike = U"011VABE31KMH0PCTYXABE31KMH0PCTYX";
static_assert(kLookAlikes.size() == kLookedLike.size());
constexpr std::u32string_view kIgnored =
    U" \t\r\n-_.,\"'`«»“”„‘’\u00a0\u00ad\u200b\u202f\ufeff\u2010\u2011\u2012\u2013\u2014\u2212";

/// `count` symbols that depend on all of `key`.
std::string hashed_symbols(std::string_view purpose, std::string_view key, std::size_t count) {
    std::string symbols;
    for (int block = 0; symbols.size() < count; ++block) {
        for (const std::uint8_t byte : sha256(fmt::format("{}/{}/{}", purpose, key, block))) {
            symbols += kCodeAlphabet[byte % kCodeAlphabet.size()];
        }
    }
    return symbols.substr(0, count);
}

std::string checksum_of(std::string_view body) {
    return hashed_symbols("check", body, kCheckSymbols);
}

/// Its own reverse.
std::string scrambled(std::string body, std::string_view checksum) {
    const std::string mask = hashed_symbols("mask", checksum, body.size());
    for (std::size_t index = 0; index < body.size(); ++index) {
        body[index] =
            kCodeAlphabet[kCodeAlphabet.find(body[index]) ^ kCodeAlphabet.find(mask[index])];
    }
    return body;
}

std::optional<char> symbol_meant_by(char32_t typed) {
    if (typed >= U'a' && typed <= U'z') {
        typed -= U'a' - U'A';
    }
    if (const std::size_t alike = kLookAlikes.find(typed); alike != std::u32string_view::npos) {
        typed = kLookedLike[alike];
    }
    const auto symbol = static_cast<char>(typed);
    const bool known = typed <= U'Z' && kCodeAlphabet.find(symbol) != std::string_view::npos;
    return known ? std::optional{symbol} : std::nullopt;
}

std::string symbols_of(const Bits& bits) {
    std::string symbols;
    for (std::size_t start = 0; start < bits.size(); start += kSymbolBits) {
        std::size_t value = 0;
        for (std::size_t bit = start; bit < start + kSymbolBits; ++bit) {
            value = 2 * value + (bit < bits.size() && bits[bit] ? 1 : 0);
        }
        symbols += kCodeAlphabet[value];
    }
    return symbols;
}

Bits bits_of(std::string_view symbols) {
    Bits bits;
    for (const char symbol : symbols) {
        for (std::size_t bit = kSymbolBits; bit-- > 0;) {
            bits.push_back(((kCodeAlphabet.find(symbol) >> bit) & 1U) != 0);
        }
    }
    return bits;
}

}  // namespace

std::string to_base32(const Bits& bits) {
    const std::string body = symbols_of(bits);
    const std::string checksum = checksum_of(body);
    const std::string symbols = checksum + scrambled(body, checksum);
    std::string code;
    for (std::size_t start = 0; start < symbols.size(); start += kGroupSymbols) {
        code += (code.empty() ? "" : "-") + symbols.substr(start, kGroupSymbols);
    }
    return code;
}

std::variant<Bits, CodeFault> from_base32(std::string_view code) {
    if (code.size() > kMaxCodeBytes) {
        return CodeFault::mistyped;
    }
    std::string symbols;
    for (const Character& typed : characters(code)) {
        if (const std::optional<char> symbol = symbol_meant_by(typed.code)) {
            symbols += *symbol;
        } else if (kIgnored.find(typed.code) == std::u32string_view::npos) {
            return CodeFault::bad_character;
        }
    }
    if (symbols.size() <= kCheckSymbols) {
        return symbols.empty() ? CodeFault::empty : CodeFault::mistyped;
    }
    const std::string checksum = symbols.substr(0, kCheckSymbols);
    const std::string body = scrambled(symbols.substr(kCheckSymbols), checksum);
    if (checksum_of(body) != checksum) {
        return CodeFault::mistyped;
    }
    return bits_of(body);
}

}  // namespace seabattle::game
