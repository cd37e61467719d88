#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/keywords.hpp"
#include "game/record.hpp"

// The short texts inside the files. Every parser throws BadInput with the cause.
namespace seabattle::store {

inline constexpr Keywords<game::Purpose, 3> kPurposeWords{"a purpose",
                                                          {"regular", "challenge", "practice"}};

/// Takes cells of any board, and leaves it to the referee to object.
Volley parse_volley(std::string_view text);

/// Distinct cells, with spaces between.
std::vector<Cell> parse_cell_list(std::string_view text, BoardSize size);
std::string parse_name(std::string_view text);

/// Parses each text once, as the index repeats a few of them thousands of times.
class RulesReader {
public:
    const Rules& operator()(std::string_view text);

private:
    std::map<std::string, Rules, std::less<>> known_;
};

/// The reverse of game::memory_line().
ai::Encounter parse_memory_line(std::string_view text, RulesReader& read_rules);

}  // namespace seabattle::store
