#pragma once

#include <functional>

namespace seabattle::review {

/// Told how much of a long task is done, from 0 to 1. Answering false cancels the task.
using Watcher = std::function<bool(float)>;

inline bool never_cancel(float /*done*/) {
    return true;
}

}  // namespace seabattle::review
