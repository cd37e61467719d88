#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/answer.hpp"

// The text of the moves that two players sign, as docs/reference/live-protocol.md has them. Old
// records are checked against it, so it can never change. Every parser throws BadInput.
namespace seabattle::online {

struct Hello {
    std::string key;
    /// As its author has them.
    Rules rules;
    /// As it was sent, so not yet fit to show.
    std::string name;
};

std::string hello_move(const Hello& hello);
Hello parse_hello(std::string_view move);

inline std::string_view end_move(bool won) {
    return won ? "end won" : "end lost";
}

/// `opening` is what a later `coin` or `reveal` move will say. The key is in the digest, so that
/// neither side can pass off the other's as its own.
std::string seal_of(std::string_view key, std::string_view opening);

}  // namespace seabattle::online
