#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/sha256.hpp"

// Ed25519. Public keys and signatures are lower-case hex.
namespace seabattle {

class SigningKey {
public:
    explicit SigningKey(const Digest& seed);

    [[nodiscard]] const std::string& public_key() const { return public_key_; }
    [[nodiscard]] std::string sign(std::string_view text) const;

private:
    std::array<std::uint8_t, 64> secret_{};
    std::string public_key_;
};

bool is_signed(std::string_view text, std::string_view signature, std::string_view public_key);

}  // namespace seabattle
