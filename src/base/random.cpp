#include "base/random.hpp"

#include <fmt/format.h>
#include <sodium.h>

#include <stdexcept>

#include "base/sha256.hpp"

namespace seabattle {

Seed fresh_seed() {
    if (sodium_init() < 0) {
        throw std::runtime_error("the system offers no source of randomness");
    }
    std::uint64_t bits = 0;
    randombytes_buf(&bits, sizeof bits);
    return Seed{bits};
}

Seed derive(Seed parent, std::string_view purpose, std::uint64_t index) {
    const Digest digest =
        sha256(fmt::format("{}/{}/{}", static_cast<std::uint64_t>(parent), purpose, index));
    std::uint64_t bits = 0;
    for (std::size_t byte = 0; byte < sizeof bits; ++byte) {
        bits = (bits << 8U) | digest[byte];
    }
    return Seed{bits};
}

Random::Random(Seed seed) {
    // SplitMix64 spreads the seed over the state, which must not be all zero.
    auto counter = static_cast<std::uint64_t>(seed);
    for (std::uint64_t& word : state_) {
        counter += 0x9e37'79b9'7f4a'7c15ULL;
        word = (counter ^ (counter >> 30U)) * 0xbf58'476d'1ce4'e5b9ULL;
        word = (word ^ (word >> 27U)) * 0x94d0'49bb'1331'11ebULL;
        word ^= word >> 31U;
    }
}

}  // namespace seabattle
