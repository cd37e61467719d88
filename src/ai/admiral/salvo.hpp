#pragma once

#include "ai/admiral/outlook.hpp"

namespace seabattle::ai {

/// Allows for a shot that is on its way to `cell` and not yet answered, and takes the stance for
/// the next shot of the same salvo. A ship that the salvo will find anyway is worth little more.
void allow_for_shot(Outlook& outlook, const Observation& seen, Cell cell);

}  // namespace seabattle::ai
