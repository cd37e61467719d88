#include "base/signing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sodium.h>

#include "base/text.hpp"

namespace seabattle {
namespace {

using PublicBytes = std::array<std::uint8_t, crypto_sign_PUBLICKEYBYTES>;
using SignatureBytes = std::array<std::uint8_t, crypto_sign_BYTES>;

const unsigned char* bytes_of(std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data());
}

template <typename Bytes>
bool read_hex(std::string_view hex, Bytes& bytes) {
    return is_hex(hex, 2 * bytes.size()) &&
           sodium_hex2bin(bytes.data(), bytes.size(), hex.data(), hex.size(), nullptr, nullptr,
                          nullptr) == 0;
}

}  // namespace

SigningKey::SigningKey(const Digest& seed) {
    static_assert(sizeof seed == crypto_sign_SEEDBYTES &&
                  sizeof secret_ == crypto_sign_SECRETKEYBYTES);
    PublicBytes key{};
    crypto_sign_seed_keypair(key.data(), secret_.data(), seed.data());
    public_key_ = fmt::format("{:02x}", fmt::join(key, ""));
}

std::string SigningKey::sign(std::string_view text) const {
    SignatureBytes signature{};
    crypto_sign_detached(signature.data(), nullptr, bytes_of(text), text.size(), secret_.data());
    return fmt::format("{:02x}", fmt::join(signature, ""));
}

bool is_signed(std::string_view text, std::string_view signature, std::string_view public_key) {
    SignatureBytes signed_bytes{};
    PublicBytes key{};
    return read_hex(signature, signed_bytes) && read_hex(public_key, key) &&
           crypto_sign_verify_detached(signed_bytes.data(), bytes_of(text), text.size(),
                                       key.data()) == 0;
}

}  // namespace seabattle
