#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "rules/answer.hpp"

// The Latin notation of files, flags and the protocol. Every parser accepts either letter case,
// and throws BadInput with the cause.
namespace seabattle {

std::string to_string(Cell cell);                         // C3
std::string to_string(const std::vector<Cell>& cells);    // C3 E5
std::string to_string(const Ship& ship);                  // C3-C5, J10 or A1+A2+B2
std::string to_string(const Fleet& fleet);                // A1-A4 C1-E1 J10 *H8
std::string to_string(const Answer& answer);              // miss, hit, sunk C3-C5, sunk 3
std::string to_string(BoardSize size);                    // 10x10
std::string to_string(const std::vector<Length>& ships);  // 4,3,3
std::string to_string(Seed seed);
std::string to_string(const Strike& strike);  // radar E5, torpedo A5 right
std::string to_string(
    const Findings& findings);  // radar E5 finds 2, bomber A1 down finds A1 miss, A2 hit

Cell parse_cell(std::string_view text, BoardSize size);
/// The ends, or the cells, may come in any order.
Ship parse_ship(std::string_view text, BoardSize size);
Fleet parse_fleet(std::string_view text, const Rules& rules);
Answer parse_answer(std::string_view text, BoardSize size);
Length parse_length(std::string_view text);
Seed parse_seed(std::string_view text);

std::string shots_text(std::span<const Shot> shots);  // C3 hit, C4 sunk C3-C4
std::vector<Shot> parse_shots(std::string_view text, BoardSize size);

/// Whether the first word names a weapon.
bool begins_with_weapon(std::string_view text);
Strike parse_strike(std::string_view text, BoardSize size);
Findings parse_findings(std::string_view text, BoardSize size);

}  // namespace seabattle
