#include "os/process.hpp"

// Only what makes sense in a page: whatever asks for more does not link.
namespace seabattle::os {

bool has_threads() {
    return false;
}

/// A browser does not count it, but nothing else runs on this thread meanwhile.
std::chrono::nanoseconds thread_time() {
    return std::chrono::steady_clock::now().time_since_epoch();
}

}  // namespace seabattle::os
