#include "online/moves.hpp"

#include <fmt/format.h>

#include "game/record.hpp"
#include "rules/notation.hpp"
#include "rules/rules_notation.hpp"

namespace seabattle::online {

std::string hello_move(const Hello& hello) {
    return fmt::format("hello {} {};{}", hello.key, to_string(hello.rules), hello.name);
}

Hello parse_hello(std::string_view move) {
    const std::string_view verb = cut_word(move);
    const std::string_view key = cut_word(move);
    const std::size_t semicolon = move.find(';');
    if (verb != "hello" || semicolon == std::string_view::npos) {
        throw BadInput("the first move is not a hello");
    }
    return {std::string{key}, parse_played_rules(move.substr(0, semicolon)),
            std::string{move.substr(semicolon + 1)}};
}

std::string seal_of(std::string_view key, std::string_view opening) {
    return hex_digest(fmt::format("{} {}", key, opening));
}

}  // namespace seabattle::online
