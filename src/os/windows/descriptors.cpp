#include "os/descriptors.hpp"

#include <cstdint>

namespace seabattle::os {

std::size_t raise_descriptor_limit() {
    // Only memory limits the sockets of a process here.
    return SIZE_MAX;
}

}  // namespace seabattle::os
