#pragma once

#include <cstdint>
#include <set>

#include "base/keywords.hpp"
#include "rules/rules.hpp"

namespace seabattle::career {

/// A rule that someone who knows the classic game needs to be told of.
enum class SpecialRule : std::uint8_t { nearby, bent, land, mines, handicap };

inline constexpr Keywords<SpecialRule, 5> kSpecialRuleWords{
    "a rule", {"near", "bent", "land", "mines", "handicap"}};

using SpecialRules = std::set<SpecialRule>;

SpecialRules special_rules_in(const Rules& rules);

}  // namespace seabattle::career
