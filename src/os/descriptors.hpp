#pragma once

#include <cstddef>

namespace seabattle::os {

/// Lets this process open as many files and sockets as it may, and says how many that is.
/// Only the server needs it, so it is not there on Windows.
std::size_t raise_descriptor_limit();

}  // namespace seabattle::os
