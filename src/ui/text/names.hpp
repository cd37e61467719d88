#pragma once

#include <optional>
#include <string>

#include "ai/automaton.hpp"
#include "ai/level.hpp"
#include "ai/memory.hpp"
#include "career/player.hpp"
#include "rules/answer.hpp"
#include "ui/kit/text/strings.hpp"
#include "ui/text/remarks.hpp"

// What the things of the game are called on screen.
namespace seabattle::ui {

std::string name_of(const Strings& strings, ai::Level level);
/// One line on how the level plays.
std::string description_of(const Strings& strings, ai::Level level);
/// With no level, that of a program.
std::string portrait_of(std::optional<ai::Level> level, Mood mood = Mood::calm);
/// From the name that it greets with.
std::string program_name(const Strings& strings, const std::string& name);
std::string portrait_of(const career::Profile& profile);
/// Another picture, if both have the same.
std::string portrait_beside(career::Profile profile, const career::Profile& other);
/// Says that Admiral uses what it remembers; empty if that is nothing.
std::string memory_remark(const Strings& strings, const ai::Memory& memory);

std::string name_of(const Strings& strings, ai::State state);
std::string name_of(const Strings& strings, Length length);
/// Tells no more than the answer does.
/// A plain miss has a word of its own where a `near` may be heard.
std::string name_of(const Strings& strings, const Answer& answer, Miss miss = Miss::plain);

}  // namespace seabattle::ui
