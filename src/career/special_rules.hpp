#pragma once

#include <cstdint>
#include <set>

#include "base/keywords.hpp"
#include "rules/rules.hpp"

namespace seabattle::career {

/// A rule that someone who knows the classic game needs to be told of.
enum class SpecialRule : std::uint8_t { nearby, bent, land, mines, handicap, arms };

inline constexpr Keywords<SpecialRule, 6> kSpecialRuleWords{
    "a rule", {"near", "bent", "land", "mines", "handicap", "arms"}};

using SpecialRules = std::set<SpecialRule>;

SpecialRules special_rules_in(const Rules& rules);

}  // namespace seabattle::career
