#include "base/sha256.hpp"

#include <sodium.h>

namespace seabattle {

Digest sha256(std::string_view text) {
    Digest digest{};
    static_assert(sizeof digest == crypto_hash_sha256_BYTES);
    crypto_hash_sha256(digest.data(), reinterpret_cast<const unsigned char*>(text.data()),
                       text.size());
    return digest;
}

std::string hex_digest(std::string_view text) {
    std::string hex;
    for (const std::uint8_t byte : sha256(text)) {
        constexpr std::string_view kDigits = "0123456789abcdef";
        hex += kDigits[byte / 16U];
        hex += kDigits[byte % 16U];
    }
    return hex;
}

}  // namespace seabattle
