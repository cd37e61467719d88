#include "os/process.hpp"

#include <unistd.h>

namespace seabattle::os {

bool errors_go_to_terminal() {
    return isatty(STDERR_FILENO) == 1;
}

}  // namespace seabattle::os
