#include "play/moves.hpp"

#include <fmt/format.h>

#include "play/record.hpp"
#include "rules/notation.hpp"
#include "rules/rules_notation.hpp"

namespace seabattle::play {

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

std::string shots_text(std::span<const Shot> shots) {
    std::string text;
    for (const Shot& shot : shots) {
        text += text.empty() ? "" : ", ";
        text += to_string(shot.cell) + ' ' + to_string(shot.answer);
    }
    return text;
}

std::vector<Shot> parse_shots(std::string_view text, BoardSize size) {
    std::vector<Shot> shots;
    for (const std::string_view piece : split(text, ",")) {
        std::string_view shot = trimmed(piece);
        const Cell cell = parse_cell(cut_word(shot), size);
        shots.push_back({cell, parse_answer(shot, size)});
    }
    return shots;
}

}  // namespace seabattle::play
