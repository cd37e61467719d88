#pragma once

#include <string>

namespace seabattle::lab {

/// Sixteen hex digits that sum up how every level places and fires, under several rules, with and
/// without a memory. Every compiler and machine must give the same.
std::string signature_of_play();

}  // namespace seabattle::lab
