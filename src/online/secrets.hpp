#pragma once

#include <string>
#include <string_view>

#include "base/random.hpp"
#include "base/signing.hpp"
#include "rules/fleet.hpp"

namespace seabattle::online {

/// 64 hex digits from the system's entropy.
std::string fresh_secret();

/// What follows from a player's secret for one game. None of it tells anything about the rest.
struct Secrets {
    std::string secret;

    [[nodiscard]] SigningKey key() const;
    [[nodiscard]] std::string commit_move(const Fleet& fleet) const;
    [[nodiscard]] std::string coin_move() const;
    [[nodiscard]] std::string reveal_move(const Fleet& fleet) const;
    /// For a computer that plays the game.
    [[nodiscard]] Seed seed() const;
    [[nodiscard]] Secrets for_rematch() const;
};

}  // namespace seabattle::online
