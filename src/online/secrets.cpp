#include "online/secrets.hpp"

#include <fmt/format.h>

#include "game/record.hpp"
#include "online/moves.hpp"
#include "rules/notation.hpp"

namespace seabattle::online {

std::string fresh_secret() {
    std::string secret;
    for (int part = 0; part < 4; ++part) {
        secret += fmt::format("{:016x}", static_cast<std::uint64_t>(fresh_seed()));
    }
    return secret;
}

SigningKey Secrets::key() const {
    return SigningKey{sha256("key " + secret)};
}

std::string Secrets::commit_move(const Fleet& fleet) const {
    const std::string own = key().public_key();
    return fmt::format("commit {} {}", seal_of(own, reveal_move(fleet)), seal_of(own, coin_move()));
}

std::string Secrets::coin_move() const {
    return fmt::format("coin {} {}", sha256("coin " + secret).front() % 2,
                       hex_digest("coin salt " + secret));
}

std::string Secrets::reveal_move(const Fleet& fleet) const {
    return fmt::format("reveal {} {}", hex_digest("fleet salt " + secret), to_string(fleet));
}

Seed Secrets::seed() const {
    return derive(Seed{}, "computer " + secret);
}

Secrets Secrets::for_rematch() const {
    return {hex_digest("rematch " + secret)};
}

}  // namespace seabattle::online
