#include "rules/sha256.hpp"

#include <sodium.h>

namespace seabattle {

Digest sha256(std::string_view text) {
    Digest digest{};
    static_assert(sizeof digest == crypto_hash_sha256_BYTES);
    crypto_hash_sha256(digest.data(), reinterpret_cast<const unsigned char*>(text.data()),
                       text.size());
    return digest;
}

}  // namespace seabattle
