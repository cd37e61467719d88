#include "base/signing.hpp"

#include "support/catch.hpp"

namespace seabattle::testing {

TEST_CASE("a signature is Ed25519's, and holds only for its own text and key") {
    // The first test vector of RFC 8032.
    const SigningKey key{{0x9d, 0x61, 0xb1, 0x9d, 0xef, 0xfd, 0x5a, 0x60, 0xba, 0x84, 0x4a,
                          0xf4, 0x92, 0xec, 0x2c, 0xc4, 0x44, 0x49, 0xc5, 0x69, 0x7b, 0x32,
                          0x69, 0x19, 0x70, 0x3b, 0xac, 0x03, 0x1c, 0xae, 0x7f, 0x60}};
    CHECK(key.public_key() == "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a");
    const std::string signature = key.sign("");
    CHECK(signature ==
          "e5564300c360ac729086e2cc806e828a84877f1eb8e5d974d873e06522490155"
          "5fb8821590a33bacc61e39701cf9b46bd25bf5f0595bbe24655141438e7a100b");
    CHECK(is_signed("", signature, key.public_key()));
    CHECK_FALSE(is_signed("x", signature, key.public_key()));
    CHECK_FALSE(is_signed("", signature, SigningKey{sha256("another")}.public_key()));
    CHECK_FALSE(is_signed("", signature.substr(2), key.public_key()));
}

}  // namespace seabattle::testing
