#pragma once

#include <string>
#include <vector>

#include "ui/kit/input/command.hpp"
#include "ui/kit/input/input.hpp"
#include "ui/kit/text/strings.hpp"

namespace seabattle::ui {

enum class Device : std::uint8_t { keyboard, mouse, touch, gamepad };

/// What a key, a button or the wheel may mean. The first that the scene has a use for is meant.
std::vector<Command> commands_of(const Input& input);

/// How to give the command on this device, or else on the keyboard: "R", "right click".
std::string binding_name(const Strings& strings, Command command, Device device);

/// "Hint (H)", or the words alone if a finger or a gamepad has no way of its own to the command.
std::string with_shortcut(const Strings& strings, const std::string& words, Command command,
                          Device device);

}  // namespace seabattle::ui
